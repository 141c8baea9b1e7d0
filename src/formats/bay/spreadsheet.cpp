// Finds the table among a sheet's titles and notes, and which of the two kinds it is.
#include <algorithm>
#include <functional>
#include <utility>

#include "core/error.hpp"
#include "formats/bay/readers.hpp"
#include "formats/bay/sheet.hpp"
#include "formats/lines.hpp"

namespace stackyard::bay {
namespace {

/// Titles don't run on for longer than this.
constexpr int kLinesAboveHeads = 50;

std::vector<std::string_view> filledCells(const CsvRow& row) {
  std::vector<std::string_view> cells(row.cells.begin(), row.cells.end());
  std::erase(cells, "");
  return cells;
}

bool isHeads(const CsvRow& row) { return labelsStacks(row) || columnsNamedBy(row); }

/// What a spreadsheet shows for a failed formula, such as #N/A or #DIV/0!, or for a number too wide for its column.
bool isErrorValue(std::string_view cell) {
  const bool hashes = cell.size() > 2 && cell.find_first_not_of('#') == std::string_view::npos;
  return hashes || (cell.starts_with('#') && !cell.contains(' ') &&
                    (cell.contains('/') || cell.ends_with('!') || cell.ends_with('?') || cell == "#NV"));
}

/// A comment, a rule under the heads, a sum, or a sentence in one cell.
bool isNote(const CsvRow& row) {
  const auto cells = filledCells(row);
  if (row.cells.size() > 1 && isErrorValue(cells.front())) return false;
  const std::string name = plainName(cells.front());
  const auto isRule = [](std::string_view cell) {
    return cell.size() > 2 && plainName(cell).empty() && cell.contains("--");
  };
  const bool sentence = cells.size() == 1 && std::ranges::count(cells.front(), ' ') > 1;
  const bool comment = cells.front().starts_with('#') && (cells.size() == 1 || cells.front().starts_with("# "));
  return comment || sentence || name == "total" || name == "sum" || std::ranges::all_of(cells, isRule);
}

/// Notes what a row such as `Tiers,5` or `Height: 5` states, and says whether it is one.
bool statesSize(const CsvRow& row, Draft& draft) {
  auto cells = filledCells(row);
  if (cells.size() == 1) cells = split(cells.front(), ':');
  return cells.size() == 2 && wholeNumber(cells[1]) && draft.state(cells[0], cells[1], row.line);
}

bool isTitle(const CsvRow& row) {
  const auto cells = filledCells(row);
  const auto hasWord = [](std::string_view cell) {
    return std::ranges::count_if(cell, [](unsigned char byte) { return byte >= 'A' && byte != '_'; }) > 0;
  };
  if (tierLabel(cells.front()) || isErrorValue(cells.front()) || !hasWord(cells.front())) return false;
  return std::ranges::none_of(cells, isWholeNumber) || cells.front().ends_with(':') ||
         plainName(cells.front()) == "bay";
}

/// Cells that blanks part, as in a table typed by hand, if the text has no other separator.
std::vector<CsvRow> readCells(std::string_view text) {
  std::vector<CsvRow> rows = readCsv(text);
  if (std::ranges::any_of(rows, [](const CsvRow& row) { return row.cells.size() > 1; })) return rows;
  for (CsvRow& row : rows) {
    const auto words = wordsOf(row.cells.front());
    CsvRow parted{.line = row.line, .cells = {words.begin(), words.end()}};
    if (!words.empty() && (!isTitle(parted) || isHeads(parted))) row = std::move(parted);
  }
  return rows;
}

/// The draft that `read` makes, or the fault that it finds.
struct Attempt {
  Draft draft;
  Text fault;

  template <class Reader>
  Attempt(Draft start, const Reader& read) : draft(std::move(start)) {
    try {
      read(draft);
    } catch (const InputError& error) {
      fault = error.text();
    }
  }
};

/// Whether the cells from `first` on count up from 0 or 1, as the numbers of stacks do.
bool countsUp(const CsvRow& row, std::size_t first) {
  const auto start = wholeNumber(row.cell(first));
  if (!start || *start > 1 || row.cells.size() < first + 3) return false;
  for (std::size_t column = first; column < row.cells.size(); ++column) {
    if (wholeNumber(row.cells[column]) != *start + static_cast<std::int64_t>(column - first)) return false;
  }
  return true;
}

/// Bare numbers above a grid look just like its top containers. Only a blank corner over the tiers' numbers tells.
Attempt attemptGrid(Rows rows, const Draft& start) {
  Attempt plain(start, [rows](Draft& draft) { readGrid(rows, nullptr, draft); });
  CsvRow labels = rows.front();
  const bool cornered = labels.cell(0).empty() && countsUp(labels, 1);
  if (rows.size() == 1 || !(cornered || countsUp(labels, 0))) return plain;

  const auto hasTierNumber = [](const CsvRow& row) { return isWholeNumber(row.cell(0)); };
  if (cornered && std::ranges::all_of(rows.subspan(1), hasTierNumber)) {
    labels.cells.front() = "tier";
    Attempt numbered(start, [&](Draft& draft) { readGrid(rows.subspan(1), &labels, draft); });
    if (numbered.fault.empty() && plain.fault.empty()) {
      reject(
          "The cells can be read two ways: line {line} may number the stacks, or be the top of the grid. Write Tier in "
          "its first cell for the first, or put a row such as A,B,C above it for the second.",
          labels.line);
    }
    if (numbered.fault.empty()) return numbered;
  }
  const Text doubt =
      tr("Line {line} was read as containers; if it numbers the stacks, write A,B,C there instead.", labels.line);
  if (!plain.fault.empty()) plain.fault = sentences({plain.fault, doubt});
  plain.draft.remarks.push_back(doubt);
  return plain;
}

Draft readWithoutHeads(Rows rows, const Draft& start) {
  Attempt grid = attemptGrid(rows, start);
  const std::size_t width = filledCells(rows.back()).size();
  const auto fitsList = [](const CsvRow& row) { return filledCells(row).size() <= 4 && wholeNumber(row.cell(1)); };
  const bool listShaped = width >= 3 && rows.size() > 1 && std::ranges::all_of(rows, fitsList);
  Attempt list(start, [&](Draft& draft) {
    if (listShaped) readContainerRows(rows, {.id = width > 3 ? std::optional<std::size_t>(3) : std::nullopt}, draft);
  });
  const bool listReads = listShaped && list.fault.empty();
  const bool listIsDoubtful = list.draft.remarks.size() > start.remarks.size();

  if (grid.fault.empty() && listReads && !listIsDoubtful) {
    reject(
        "The cells can be read two ways: as a grid, or as rows of stack, tier and priority. Put a row of heads above "
        "line {line}: A,B,C for the first, or stack,tier,priority for the second.",
        rows.front().line);
  }
  if (grid.fault.empty()) return std::move(grid.draft);
  if (listReads) {
    list.draft.remarks.push_back(
        tr("The table has no heads, so its columns were read as stack, tier, priority and id."));
    return std::move(list.draft);
  }
  const auto allWords = [rows](std::size_t column) {
    return std::ranges::none_of(
        rows, [column](const CsvRow& row) { return row.cell(column).empty() || wholeNumber(row.cell(column)); });
  };
  throw InputError(listShaped && (allWords(0) || allWords(3)) ? list.fault : grid.fault);
}

}  // namespace

bool hasColumnHeads(std::string_view text, int line) {
  const char separator = csvSeparator(text);
  for (Lines lines(text); lines.next() && lines.number() < std::min(line, kLinesAboveHeads);) {
    if (trim(lines.text()).starts_with('#')) continue;
    const auto cells = lines.text().contains(separator) ? split(lines.text(), separator) : wordsOf(lines.text());
    if (isHeads({.line = lines.number(), .cells = {cells.begin(), cells.end()}})) return true;
  }
  return false;
}

std::optional<PuzzleFile> readSpreadsheet(std::string_view text, const Settings& given) {
  std::vector<CsvRow> rows = readCells(text);
  // A sentence with a number or two in it is no row of a table.
  const auto holdsNumbers = [](const CsvRow& row) {
    const auto numbers = std::ranges::count_if(row.cells, isWholeNumber);
    return row.cells.size() > 1 && numbers > 0 &&
           numbers >= std::ranges::count_if(row.cells, std::not_fn(isVacant)) / 2;
  };
  Draft draft;
  std::erase_if(rows, [&draft](const CsvRow& row) { return statesSize(row, draft) || (isNote(row) && !isHeads(row)); });

  const auto heads = std::ranges::find_if(rows, isHeads);
  if (heads == rows.end()) {
    const auto first = std::ranges::find_if_not(rows, isTitle);
    if (std::none_of(first, rows.end(), holdsNumbers)) return std::nullopt;
    if (first != rows.begin())
      draft.remarks.push_back(tr("The text above line {line} was taken as a title.", first->line));
    return finish(readWithoutHeads(Rows(first, rows.end()), draft), given);
  }

  // A grid may have its labels on the ground, and a long list may repeat its heads.
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the row is erased below.
  const CsvRow labels = *heads;
  const bool underneath = heads + 1 == rows.end();
  rows.erase(rows.begin(), underneath ? std::ranges::find_if_not(rows, isTitle) : heads);
  std::erase_if(rows, [&labels](const CsvRow& row) { return row.cells == labels.cells; });
  if (const auto columns = columnsNamedBy(labels)) {
    requireOneBay(rows, labels);
    readContainerRows(rows, *columns, draft);
  } else {
    readGrid(rows, &labels, draft);
  }
  return finish(std::move(draft), given);
}

}  // namespace stackyard::bay
