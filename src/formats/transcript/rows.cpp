#include "formats/transcript/rows.hpp"

#include <map>

#include "formats/transcript/lexicon.hpp"
#include "formats/transcript/natural_order.hpp"

namespace stackyard::transcript {

std::vector<Naming> RowReader::namings(std::span<const Row> rows, const Reading& request) const {
  if (form_ == Form::direction) return {{.words = tr("in a ring, with right or clockwise from A to B")}};
  PegLabels labels;
  for (const Row& row : rows) {
    if (row.from != kUnstated) labels.count(scan_[row.from].label);
    labels.count(scan_[row.to].label);
  }
  // The beginning of a long list settles where its numbers begin; which names are most favourable shows only at its
  // end.
  constexpr std::size_t kEnoughRows = 10'000;
  if (rows.size() > kEnoughRows && scan_[rows.front().to].isNumber()) rows = rows.first(kEnoughRows);
  const auto build = [&](const PegLabels& named) { return moves(rows, named, request.discs); };
  return namePegs(scan_, labels, build, replayer_, request.pegs);
}

std::vector<RawMove> RowReader::moves(std::span<const Row> rows, const PegLabels& labels,
                                      std::optional<Numbering> numbering) const {
  if (!numbering) numbering = numberingOf(rows);
  std::vector<RawMove> result;
  result.reserve(rows.size());
  for (const Row& row : rows) {
    RawMove& move = result.emplace_back();
    if (row.from != kUnstated) move.from = labels.pegOf(scan_[row.from].label);
    move.to = labels.pegOf(scan_[row.to].label);
    if (row.item != kUnstated) move.item = itemNumber(scan_, row.item);
    if (move.item != kUnstated && numbering == Numbering::fromZero) ++move.item;
  }
  if (numbering == Numbering::reversed) {
    const int discs = itemsIn(replayer_.puzzleFor(result).start());
    for (RawMove& move : result) move.item = move.item > 0 && move.item <= discs ? discs + 1 - move.item : move.item;
  }
  if (form_ == Form::direction) followDirections(rows, result);
  return result;
}

std::vector<RawMove> RowReader::moves(std::span<const Row> rows) const {
  return moves(rows, namings(rows).front().labels);
}

Numbering RowReader::numberingOf(std::span<const Row> rows) const {
  constexpr std::size_t kSample = 64;
  if (stackHolding(numberedStart(replayer_.puzzle()), 0) != kUnstated) return Numbering::fromOne;
  int zeros = 0;
  int ones = 0;
  for (const Row& row : rows.first(std::min(rows.size(), kSample))) {
    const int number = row.item == kUnstated ? kUnstated : itemNumber(scan_, row.item);
    zeros += number == 0 ? 1 : 0;
    ones += number == 1 ? 1 : 0;
  }
  // The smallest disc makes about half of all moves.
  return zeros > 0 && zeros * 3 > ones * 2 ? Numbering::fromZero : Numbering::fromOne;
}

void RowReader::followDirections(std::span<const Row> rows, std::vector<RawMove>& moves) const {
  const Position start = numberedStart(replayer_.puzzleFor(moves));
  std::map<int, int> pegs;
  std::map<TokenValue, int> directions;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    RawMove& move = moves[index];
    const TokenValue label = scan_[rows[index].to].label;
    if (!directions.contains(label)) directions[label] = directionOf(scan_, label);
    if (!pegs.contains(move.item)) pegs[move.item] = std::max(stackHolding(start, move.item), 0);
    move.to = pegs[move.item] = (pegs[move.item] + directions[label] + replayer_.stacks()) % replayer_.stacks();
  }
}

int itemNumber(const Scan& scan, int token) {
  if (scan[token].isNumber()) return scan[token].label;
  const std::string word = scan.spelling(scan[token].label);
  const auto meaning = meaningOf(word);
  if (meaning && (meaning->series == Series::ordinal || meaning->series == Series::size)) return meaning->index + 1;
  return lettersAfter("a", word).value_or(kUnstated - 1) + 1;
}

int directionOf(const Scan& scan, TokenValue label) {
  const std::string word = folded(scan.spelling(label));
  if (word == "l" || word == "r") return word == "l" ? -1 : 1;
  const auto meaning = meaningOf(word);
  return meaning && (meaning->series == Series::side || meaning->series == Series::turn) ? meaning->index - 1 : 0;
}

}  // namespace stackyard::transcript
