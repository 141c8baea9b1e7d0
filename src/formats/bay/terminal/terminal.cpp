// A terminal's export, as it is: a row for each container, with its slot, and dates or whatever else tells its turn.
#include <algorithm>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "formats/bay/readers.hpp"
#include "formats/bay/sheets/table.hpp"
#include "formats/bay/terminal/table.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/inventory.hpp"

namespace stackyard::bay::terminal {
namespace {

using sheets::Cell;
using sheets::Role;

/// Null if no column has that use.
Cell* cellFor(Table& table, Use use, std::size_t row, Role role) {
  if (table[use].empty()) return nullptr;
  Cell& cell = (*table.rows[row])[table[use].front().column];
  cell.role = role;
  return &cell;
}

void readNames(Table& table, std::vector<DraftContainer>& containers) {
  for (std::size_t row = 0; row < containers.size(); ++row) {
    const auto textFor = [&](Use use, Role role) {
      const Cell* cell = cellFor(table, use, row, role);
      return cell == nullptr || sheets::isVacant(cell->text) ? "" : cell->text;
    };
    containers[row].id = textFor(Use::id, Role::container);
    containers[row].details[std::to_underlying(Detail::vessel)] = textFor(Use::vessel, Role::label);
    containers[row].details[std::to_underlying(Detail::port)] = textFor(Use::port, Role::label);
  }
}

void readSizes(Table& table, const std::vector<std::vector<int>>& stacks) {
  if (table[Use::size].empty()) return;
  std::vector<std::string> lengths(stacks.size());
  bool anyLonger = false;
  for (std::size_t stack = 0; stack < stacks.size(); ++stack) {
    for (const int row : stacks[stack]) {
      Cell& cell = *cellFor(table, Use::size, row, Role::size);
      const auto feet = readLength(cell.text);
      if (!feet) {
        sheets::rejectAt(cell, tr("Line {line} has {found} where a size should be, such as 20, 40 or 45G1.", cell.line,
                                  inQuotes(cell.text)));
      }
      // Longer containers have corner castings at 40 feet too.
      anyLonger = anyLonger || *feet > 40;
      const std::string length = concat(std::min(*feet, 40));
      if (!lengths[stack].empty() && lengths[stack] != length) {
        sheets::rejectAt(cell, tr("Line {line} puts a {upper}-foot container on the {lower}-foot one of line {other}, "
                                  "in stack {stack}. Different lengths never share a stack.",
                                  cell.line, *feet, lengths[stack], table.rows[stacks[stack].front()]->front().line,
                                  inQuotes(table.draft.labels[stack])));
      }
      lengths[stack] = length;
    }
  }
  table.draft.settings.set(kSizes.name, join(lengths, "/"));
  if (anyLonger) table.draft.remarks.push_back(tr("Containers of 45 feet or more count as 40-foot ones."));
}

/// Marks the heads of the columns in use, and names the others.
Texts describeColumns(Table& table) {
  sheets::Columns& columns = table.sheet.columns.emplace();
  std::vector<bool> used(table.width());
  for (std::size_t use = 0; use < kUseNames.size(); ++use) {
    auto& numbers = columns.picks.emplace_back(kUseNames[use], std::vector<std::string>()).second;
    for (const auto& [column, descending] : table.picks[use]) {
      numbers.push_back(concat(descending ? "-" : "", column + 1));
      used[column] = true;
    }
  }
  if (table.dayOrder) columns.settled.emplace_back(table.dayOrder == DayOrder::dayFirst ? "day-first" : "month-first");
  if (table.block) columns.settled.push_back(concat("block=", *table.block));
  Texts unused;
  for (int column = 0; column < table.width(); ++column) {
    columns.heads.push_back(abridged(table.nameOf(column)));
    const bool headed = table.heads != nullptr && !(*table.heads)[column].text.empty();
    if (used[column] && headed) (*table.heads)[column].role = Role::head;
    if (!used[column] && (headed || !table.sample(column).empty())) unused.push_back(inQuotes(table.nameOf(column)));
  }
  return unused;
}

PuzzleFile readTable(Table& table, const Settings& given) {
  applyLayout(table);
  Texts unused = describeColumns(table);
  const std::vector<std::vector<int>> stacks = readSlots(table);
  std::vector<DraftContainer> containers = readOrder(table);
  readNames(table, containers);
  readSizes(table, stacks);

  Draft& draft = table.draft;
  for (const std::vector<int>& rows : stacks) {
    auto& stack = draft.stacks.emplace_back();
    for (const int row : rows) stack.push_back(std::move(containers[row]));
  }
  if (const std::size_t count = unused.size(); count > 0) {
    draft.remarks.push_back(count == 1 ? tr("The column {column} isn't used.", unused.front())
                                       : tr("The columns {columns} aren't used.", allOf(std::move(unused))));
  }
  draft.settings.set(kAcross.name, "false");
  if (!given.has(kAcross.name))
    draft.remarks.push_back(tr("Containers stay in their own bays: the file sets across=false."));
  draft.labelsAreSlots = true;
  return finish(std::move(draft), given);
}

/// Only the beginning is read, so that a large file of another kind costs nothing.
bool beginsLikeExport(std::string_view text) {
  constexpr std::size_t kSampledBytes = 64 * 1024;
  if (text.size() > kSampledBytes) text = text.substr(0, text.rfind('\n', kSampledBytes) + 1);
  // The benchmarks' files are bare numbers, and come by the thousand.
  if (text.find_first_not_of("0123456789 \r\n") == kNotFound) return false;
  try {
    const std::vector<CsvRow> rows = readCsv(text);
    Table table;
    return !rows.empty() && guessColumns(rows, table);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace
}  // namespace stackyard::bay::terminal

namespace stackyard::bay {

std::optional<PuzzleFile> readTerminalExport(std::string_view text, const Settings& given) {
  terminal::Table table{.layout = std::string(given.raw(sheets::kLayout.name))};
  // Any other layout is that of a sheet with one bay.
  if (!(table.layout.empty() ? terminal::beginsLikeExport(text) : terminal::isExportLayout(table.layout)))
    return std::nullopt;
  const std::vector<CsvRow> rows = readCsv(text);
  if (rows.empty()) return std::nullopt;
  requireBayPuzzle(given);
  terminal::guessColumns(rows, table);
  try {
    PuzzleFile file = terminal::readTable(table, given);
    file.sheet = std::make_shared<sheets::Sheet>(std::move(table.sheet));
    return file;
  } catch (const InputError& error) {
    throw sheets::SheetError(error.text(), std::move(table.sheet));
  }
}

}  // namespace stackyard::bay
