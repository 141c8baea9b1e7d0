// From text to a rectangle of cells.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <ranges>

#include "core/characters.hpp"
#include "formats/bay/draft.hpp"
#include "formats/bay/sheets/label.hpp"
#include "formats/bay/sheets/sheet.hpp"
#include "formats/csv.hpp"
#include "formats/lines.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay::sheets {
namespace {

/// Room for titles, totals and notes around the largest bay.
constexpr int kMostRows = kMostContainers + 4 * kMostStacks;
constexpr std::size_t kMostColumns = 256;

bool isSlot(std::string_view word) { return isWholeNumber(word) || isVacant(word); }

bool isName(std::string_view text) {
  const auto letters = std::ranges::count_if(text, [](unsigned char byte) { return byte >= 'A' && byte != '_'; });
  return letters > (isDigit(text.front()) ? 2 : 0) && !isErrorValue(text);
}

/// Under heads such as "Stack, Containers", one cell may hold a whole stack.
void splitStackCells(std::vector<CsvRow>& rows) {
  const auto isPair = [](const CsvRow& row) {
    return !row.cell(1).empty() && std::ranges::all_of(row.cells | std::views::drop(2), &std::string::empty);
  };
  const auto headsStacks = [&isPair](const CsvRow& row) {
    return isPair(row) && Label(row.cells[0]).topic == Topic::stack && !Label(row.cells[0]).counts();
  };
  for (CsvRow& row : std::ranges::subrange(std::ranges::find_if(rows, headsStacks), rows.end())) {
    const std::string cell(row.cell(1));
    const auto words = wordsOf(cell);
    if (!isPair(row) || words.size() < 2 || !std::ranges::all_of(words, isWholeNumber) || isWholeNumber(cell)) continue;
    row.cells.resize(1);
    row.cells.insert(row.cells.end(), words.begin(), words.end());
  }
}

/// "Lane 1: 4" is a label and a number.
void splitAtColon(CsvRow& row) {
  const std::string first = row.cells.front();
  const std::size_t colon = first.find_first_of(":=");
  if (colon == kNotFound || !isWholeNumber(first.substr(colon + 1)) || isWholeNumber(first.substr(0, colon))) return;
  row.cells.front() = trim(first.substr(colon + 1));
  row.cells.emplace(row.cells.begin(), trim(first.substr(0, colon + 1)));
}

using Words = std::vector<std::string_view>;

std::string_view spanning(std::string_view first, std::string_view last) { return {first.begin(), last.end()}; }

/// The words of a line, with those of one label joined: "Lane 1", and all that comes before a colon or a lone number.
Words cellsAmong(std::string_view line) {
  const Words words = wordsOf(line);
  const auto colon = std::ranges::find_if(words, [](std::string_view word) { return word.ends_with(':'); });
  const auto number = std::ranges::find_if(words, isSlot);
  const bool caption = words.size() > 2 && number == words.end() - 1 && !Label(words.front()).counts();
  const auto labelEnd = colon != words.end() ? colon + 1 : caption ? number : words.begin();
  Words cells;
  if (labelEnd != words.begin()) cells.push_back(spanning(words.front(), *(labelEnd - 1)));
  for (auto word = labelEnd; word != words.end(); ++word) {
    const bool followed = word + 1 != words.end() && word->end() + 1 == (word + 1)->begin();
    // In "Tier 1 2 3" the word stands alone, but then no other line begins with it.
    const bool numbered = followed && !isSlot(*word) && words.size() <= 2 * kMostColumns &&
                          std::ranges::count(words, *word) > 1 && *(word + 1) != *word && Label(*(word + 1)).counts();
    cells.push_back(numbered ? spanning(*word, *(word + 1)) : *word);
    if (numbered) ++word;
  }
  return cells;
}

struct TypedLine {
  int number = 0;
  std::string_view text;
  Words cells;

  /// In half characters.
  [[nodiscard]] std::ptrdiff_t middleOf(std::string_view cell) const {
    return 2 * (cell.begin() - text.begin()) + std::ssize(cell);
  }
};

/// A short line with wide gaps has each of its cells under the nearest one of the fullest line.
CsvRow aligned(const TypedLine& line, const TypedLine& fullest) {
  CsvRow row{.line = line.number};
  const std::string_view text = line.text.substr(0, line.text.find_last_not_of(' ') + 1);
  const bool gaps = text.contains("  ") && line.cells.size() < fullest.cells.size();
  for (const std::string_view cell : line.cells) {
    const auto distance = [&](std::string_view other) {
      return std::abs(fullest.middleOf(other) - line.middleOf(cell));
    };
    const auto nearest = gaps ? std::ranges::min_element(fullest.cells, {}, distance) - fullest.cells.begin() : 0;
    row.cells.resize(std::max(row.cells.size(), static_cast<std::size_t>(nearest)));
    row.cells.emplace_back(cell);
  }
  return row;
}

/// Joins "Stack" and "1" where several lines begin so.
void joinLeadingWords(std::vector<TypedLine>& lines) {
  std::vector<std::string_view> leading;
  leading.reserve(lines.size());
  for (const TypedLine& line : lines) leading.push_back(line.cells.front());
  for (TypedLine& line : lines) {
    Words& cells = line.cells;
    if (cells.size() < 2 || isSlot(cells[0]) || Label(cells[0]).counts() || !Label(cells[1]).counts()) continue;
    if (std::ranges::count(leading, cells[0]) < 2 || !Label(cells[0]).isAboutPlaces()) continue;
    cells[1] = spanning(cells[0], cells[1]);
    cells.erase(cells.begin());
  }
}

std::vector<CsvRow> readTyped(std::string_view text) {
  std::vector<TypedLine> typed;
  constexpr std::size_t kMostWords = 30'000;
  std::size_t wordCount = 0;
  for (Lines lines(text); lines.next() && std::ssize(typed) <= kMostRows;) {
    // Only prose is this long, and it would take long to take apart.
    wordCount += wordsOf(lines.text()).size();
    if (wordCount > kMostWords) return {};
    Words cells = isErrorValue(trim(lines.text())) ? Words{trim(lines.text())} : cellsAmong(lines.text());
    if (!cells.empty()) typed.push_back({.number = lines.number(), .text = lines.text(), .cells = std::move(cells)});
  }
  if (typed.empty()) return {};
  joinLeadingWords(typed);
  const auto fullness = [](const TypedLine& line) {
    const auto fillsColumn = [](std::string_view cell) { return isSlot(cell) || Label(cell).counts(); };
    return std::ranges::all_of(line.cells | std::views::drop(1), fillsColumn) ? line.cells.size() : 0;
  };
  std::vector<std::size_t> fullnesses;
  std::ranges::transform(typed, std::back_inserter(fullnesses), fullness);
  const auto most = std::ranges::max_element(fullnesses);
  const TypedLine& fullest = typed[most - fullnesses.begin()];
  std::vector<CsvRow> rows;
  for (const TypedLine& line : typed) {
    // Words that can't be the heads of so many columns are a sentence.
    const auto words = std::ranges::count_if(line.cells, [](std::string_view cell) { return !isSlot(cell); });
    const auto isTerm = [](std::string_view cell) { return Label(cell).counts() || Label(cell).isAboutPlaces(); };
    const bool prose = words > 1 && line.cells.size() != fullest.cells.size() && *most > 0 &&
                       std::ranges::count_if(line.cells, isTerm) < std::ssize(line.cells) - 1;
    rows.push_back(prose ? CsvRow{line.number, {std::string(trim(line.text))}} : aligned(line, fullest));
  }
  return rows;
}

/// A sentence with a number or two in it is no row of a table.
bool holdsNumbers(const CsvRow& row) {
  const auto numbers = std::ranges::count_if(row.cells, isWholeNumber);
  return row.cells.size() > 1 && numbers > 0 && numbers >= std::ranges::count_if(row.cells, std::not_fn(isVacant)) / 2;
}

bool holdsHeads(const CsvRow& row) {
  const auto isHead = [](const std::string& cell) { return Label(cell).exact && Label(cell).isAboutPlaces(); };
  return row.cells.size() > 1 && row.cells.size() <= kMostColumns && std::ranges::any_of(row.cells, isHead);
}

}  // namespace

Cell cellOf(std::string_view text) {
  if (isVacant(text)) return {.text = std::string(text)};
  const auto number = wholeNumber(text);
  return {.text = std::string(text), .number = number, .worded = !number, .named = !number && isName(text)};
}

Cells readCells(std::string_view text) {
  constexpr int kRowsSampled = 50;
  std::vector<CsvRow> rows = readCsv(text);
  if (std::ssize(rows) <= kMostRows) splitStackCells(rows);
  const auto isParted = [](const CsvRow& row) { return row.cells.size() > 1; };
  const auto isNumbers = [](const CsvRow& row) {
    const Words words = wordsOf(row.cells.front());
    return words.size() > 1 && std::ranges::all_of(words, isSlot);
  };
  // A comma in a title doesn't make the text CSV.
  const bool typed = std::ranges::none_of(rows, isParted) ||
                     (std::ranges::none_of(rows, holdsNumbers) && std::ranges::any_of(rows, isNumbers));
  if (typed) rows = readTyped(text);
  if (std::ranges::none_of(rows, holdsNumbers) &&
      (typed || std::ranges::none_of(rows | std::views::take(kRowsSampled), holdsHeads))) {
    return {};
  }
  requireAtMost(std::ssize(rows) - (kMostRows - kMostContainers), kMostContainers, kSoManyContainers, rows.back().line);

  std::size_t width = 0;
  for (CsvRow& row : rows) {
    splitAtColon(row);
    while (row.cells.size() > kMostColumns && row.cells.back().empty()) row.cells.pop_back();
    if (row.cells.size() > kMostColumns) requireAtMost(std::ssize(row.cells), kMostStacks, kSoManyStacks, row.line);
    width = std::max(width, row.cells.size());
  }
  Cells cells;
  for (const CsvRow& row : rows) {
    cells.emplace_back();
    for (std::size_t column = 0; column < width; ++column) {
      Cell& cell = cells.back().emplace_back(cellOf(row.cell(column)));
      cell.line = row.line;
      cell.column = static_cast<int>(column);
      cell.padding = column >= row.cells.size();
    }
  }
  return cells;
}

}  // namespace stackyard::bay::sheets
