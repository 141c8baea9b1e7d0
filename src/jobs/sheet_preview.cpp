#include "jobs/sheet_preview.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/ranges.hpp"
#include "puzzles/bay/bay_puzzle.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

using bay::sheets::Cell;
using bay::sheets::Role;
using bay::sheets::Sheet;

Message previewRow(const std::vector<Cell>& row) {
  constexpr std::array kRoles{"unread", "container", "vacant", "head", "label", "size", "ignored", "fault"};
  Message cells(Message::Kind::list);
  for (const Cell& cell : row) {
    cells.push(Message().set("text", abridged(cell.text)).set("role", kRoles[std::to_underlying(cell.role)]));
  }
  return Message().set("line", row.front().line).set("cells", std::move(cells));
}

Message previewColumns(const bay::sheets::Columns& columns) {
  Message picks;
  for (const auto& [use, values] : columns.picks) picks.set(use, Message(values));
  return Message()
      .set("heads", Message(columns.heads))
      .set("picks", std::move(picks))
      .set("settled", Message(columns.settled));
}

Message previewCells(const Sheet& sheet, const Catalogue& catalogue) {
  // A browser takes seconds to lay out a much larger table.
  constexpr std::size_t kMostCellsShown = 4000;
  Message rows(Message::Kind::list);
  std::size_t shown = 0;
  bool faultShown = false;
  bool hasZeros = false;
  for (const std::vector<Cell>& row : sheet.cells) {
    const bool faulty = contains(row, Role::fault, &Cell::role);
    hasZeros = hasZeros || contains(row, 0, &Cell::number);
    shown += row.size();
    if (shown <= kMostCellsShown || (faulty && !faultShown)) rows.push(previewRow(row));
    faultShown = faultShown || faulty;
  }
  Message answers(Message::Kind::list);
  for (const auto& [layout, words] : sheet.answers) {
    answers.push(Message().set("layout", layout).set("label", catalogue.render(capitalized(words))));
  }
  Message preview;
  if (sheet.columns) preview.set("columns", previewColumns(*sheet.columns));
  preview.set("hiddenRows", sheet.cells.size() - rows.items().size()).set("rows", std::move(rows));
  preview.set("answers", std::move(answers)).set("transposed", sheet.transposed.text());
  preview.set("flipped", sheet.flipped.text()).set("otherZeros", sheet.otherZeros.text()).flag("hasZeros", hasZeros);
  return preview.flag("zeroEmpty", sheet.otherZeros[bay::sheets::Choice::zeroEmpty] == false);
}

}  // namespace

Message previewOf(const PuzzleFile& file, const Catalogue& catalogue) {
  const auto puzzle = std::static_pointer_cast<const bay::BayPuzzle>(openPuzzle(file.settings));
  const Position start = puzzle->givenStart();
  // Of a block, only the first bay with a container.
  const int first = puzzle->bayOf(std::max(stackHolding(start, 0), 0)) * puzzle->rows();
  Message stacks(Message::Kind::list);
  for (int stack = first; stack < first + puzzle->rows(); ++stack) {
    std::vector<std::string> priorities;
    for (const Item item : start[stack]) priorities.push_back(puzzle->itemName(item));
    stacks.push(Message()
                    .set("name", puzzle->stackName(stack))
                    .set("label", puzzle->stackLabel(stack))
                    .set("priorities", Message(priorities)));
  }
  Message bay;
  bay.set("bays", puzzle->bays()).set("containers", puzzle->containerCount());
  bay.set("stacks", std::move(stacks)).set("tiers", puzzle->effectiveSettings().raw(bay::kTiers.name));
  return previewCells(*file.sheet, catalogue)
      .set("bay", std::move(bay))
      .set("remarks", catalogue.render(sentences(file.remarks)));
}

Message previewOf(const bay::sheets::SheetError& error, const Catalogue& catalogue) {
  return previewCells(error.sheet(), catalogue).set("obstacle", catalogue.render(error.text()));
}

}  // namespace stackyard
