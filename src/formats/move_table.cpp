#include "formats/move_table.hpp"

#include <vector>

#include "core/strings.hpp"
#include "formats/csv.hpp"

namespace stackyard {

MoveTable::MoveTable(const Puzzle& puzzle, bool loads) : puzzle_(puzzle), loads_(loads) {
  const Position position = puzzle.givenStart();
  for (int stack = 0; stack < std::ssize(position); ++stack) {
    labels_ = labels_ || !puzzle.stackLabel(stack).empty();
    for (const Item item : position[stack]) ids_ = ids_ || !puzzle.itemId(item).empty();
  }
}

std::string MoveTable::heads(std::span<const std::string> more) const {
  return concat("step,", puzzle_.family().itemNoun.key, ids_ ? ",id" : "", ",from,to", loads_ ? ",load" : "",
                labels_ ? ",from_label,to_label" : "", more.empty() ? "" : ",", join(more, ","), "\n");
}

std::string MoveTable::row(const std::string& step, const Move& move, std::string_view nowhere,
                           std::span<const std::string> more) const {
  const bool named = move.item != kUnstated;
  std::vector<std::string> cells{step, named ? textCell(puzzle_.itemName(move.item)) : ""};
  const auto addEnds = [&](std::string (Puzzle::*nameOf)(int) const) {
    for (const int stack : {move.from, move.to}) {
      cells.push_back(stack == kUnstated ? textCell(nowhere) : textCell((puzzle_.*nameOf)(stack)));
    }
  };
  if (ids_) cells.push_back(named ? textCell(puzzle_.itemId(move.item)) : "");
  addEnds(&Puzzle::stackName);
  if (loads_) cells.push_back(concat(move.load));
  if (labels_) addEnds(&Puzzle::stackLabel);
  cells.insert(cells.end(), more.begin(), more.end());
  return csvLine(cells);
}

}  // namespace stackyard
