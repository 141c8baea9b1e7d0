#include <algorithm>
#include <functional>
#include <ranges>
#include <set>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/csv.hpp"
#include "formats/pile/arc_words.hpp"
#include "formats/pile/pile_file.hpp"
#include "formats/pile/readers.hpp"

namespace stackyard::pile {
namespace {

using Rows = std::span<const CsvRow>;

/// Where a table keeps its arcs. It has two of these where the piles stand side by side.
struct Columns {
  std::size_t upper = 0;
  std::size_t lower = 1;
  std::optional<Side> side;
};

/// The columns that the row heads; none if it is no header.
std::vector<Columns> headedBy(const CsvRow& row) {
  std::vector<Columns> uppers;
  std::vector<std::size_t> lowers;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    std::vector<std::string> words = wordsOf(row.cells[column]);
    std::optional<Side> side;
    for (const std::string& word : words) side = side ? side : sideNamed(word);
    std::erase_if(words,
                  [](const std::string& word) { return sideNamed(word) || word == "element" || word == "name"; });
    if (words.size() != 1 || row.cells[column].find_first_of("0123456789") != std::string::npos) continue;
    if (meansUpper(words[0])) uppers.push_back({.upper = column, .side = side});
    if (meansLower(words[0])) lowers.push_back(column);
  }
  if (uppers.size() != lowers.size()) return {};
  for (std::size_t i = 0; i < uppers.size(); ++i) uppers[i].lower = lowers[i];
  return uppers;
}

bool isPlainHeader(const CsvRow& row) {
  const auto columns = headedBy(row);
  return !columns.empty() && contains(wordsOf(row.cells[columns[0].upper]), "upper");
}

/// The pile that a row with nothing else in it names.
std::optional<Side> sectionOf(const CsvRow& row) {
  const auto isFilled = [](const std::string& cell) { return !cell.empty(); };
  if (std::ranges::count_if(row.cells, isFilled) != 1) return std::nullopt;
  // "Final 2" is an element.
  const std::string& cell = *std::ranges::find_if(row.cells, isFilled);
  return std::ranges::any_of(cell, isDigit) ? std::nullopt : sideNamed(cell);
}

/// The column in which most rows name a pile, or else one that is headed "pile".
std::optional<std::size_t> sideColumn(Rows rows, const CsvRow* header) {
  std::vector<std::size_t> counts;
  for (const CsvRow& row : rows) {
    if (row.cells.size() < 3) continue;
    counts.resize(std::max(counts.size(), row.cells.size()));
    for (std::size_t column = 0; column < row.cells.size(); ++column)
      counts[column] += sideNamed(row.cells[column]) ? 1 : 0;
  }
  const auto most = std::ranges::max_element(counts);
  if (most != counts.end() && *most * 2 > rows.size()) return most - counts.begin();
  for (std::size_t column = 0; header != nullptr && column < header->cells.size(); ++column) {
    if (lowercase(header->cells[column]) == "pile") return column;
  }
  return std::nullopt;
}

void addPair(const CsvRow& row, const Columns& columns, EditablePile& pile) {
  std::vector<std::string> chain;
  for (const std::size_t column : {columns.lower, columns.upper}) {
    if (!row.cell(column).empty()) chain.emplace_back(row.cell(column));
  }
  pile.addChain(chain);
}

/// Without a header, nothing tells what further cells are.
void requireOnly(std::size_t cells, const CsvRow& row) {
  if (std::ranges::all_of(row.cells | std::views::drop(cells), &std::string::empty)) return;
  reject("Line {line} has more than a pair of upper and lower. Chains need a label, as in start: a,b,c.", row.line);
}

constexpr Phrase kHeadsWanted =
    phrase("A table of both piles needs the heads upper, lower and pile, with start or goal in each row of the last.");

/// Two piles run together have a cycle, or else name a pair twice.
bool mayHoldBoth(Rows rows, const Columns& columns, const Settings& read) {
  std::set<std::pair<std::string_view, std::string_view>> pairs;
  for (const CsvRow& row : rows) {
    const bool fresh = pairs.emplace(row.cell(columns.upper), row.cell(columns.lower)).second;
    if (!fresh && !row.cell(columns.upper).empty() && row.cells.size() > 2) return true;
  }
  try {
    const std::string_view side = (read.has(setting::kStart.name) ? setting::kStart : setting::kGoal).name;
    (void)EditablePile::fromChains(read.raw(side), side).bottomUp(Side::start);
    return false;
  } catch (const InputError&) {
    return true;
  }
}

/// Top and bottom over numbers are rather the tiers of a bay.
bool mayBePairs(Rows rows, const CsvRow& header) {
  const std::size_t upper = headedBy(header).front().upper;
  const auto hasName = [upper](const CsvRow& row) { return !parseInteger(row.cell(upper)); };
  return header.cells.size() <= 3 &&
         (!contains(wordsOf(header.cells[upper]), "top") || std::ranges::any_of(rows, hasName));
}

[[noreturn]] void rejectWithoutPiles() {
  reject(sentences({tr("The table may hold a pile's pairs, but no column names the pile."), kHeadsWanted}));
}

/// Spares most other files the reading as CSV.
bool mentionsPairs(std::string_view text) {
  const std::string head = lowercase(text.substr(0, 4096));
  const bool opensWithHeads = std::ranges::any_of(wordsOf(head.substr(0, head.find('\n'))), meansUpper);
  return opensWithHeads || head.contains("upper") || head.contains("start") || head.contains("gs");
}

/// Whether the header alone makes the table a pile. Throws an InputError where it only may.
bool headsPairs(Rows rows, const CsvRow* header) {
  if (header == nullptr || contains(header->cells, "stack", lowercase)) return false;
  if (!isPlainHeader(*header) && mayBePairs(rows, *header)) rejectWithoutPiles();
  return isPlainHeader(*header);
}

bool isHeaderAgain(const CsvRow& row, const CsvRow* header) { return header != nullptr && row.cells == header->cells; }

void readBySideColumn(Rows rows, const CsvRow* header, Columns columns, std::size_t sides, PileFile& piles) {
  for (const CsvRow& row : rows) {
    if (isHeaderAgain(row, header)) continue;
    if (header == nullptr) requireOnly(3, row);
    const auto side = sideNamed(row.cell(sides));
    if (!side && header == nullptr && &row == rows.data())
      reject(sentences({tr("The heads on line {line} aren't known.", row.line), kHeadsWanted}));
    if (!side)
      reject("Line {line} must name its pile, start or goal, not {found}.", row.line, inQuotes(row.cell(sides)));
    addPair(row, columns, piles.named(*side));
  }
}

/// A row that names a pile begins it, and so does the header coming again.
void readBySections(Rows rows, const CsvRow* header, Columns columns, std::optional<Side> side, PileFile& piles) {
  EditablePile* pile = nullptr;
  for (const CsvRow& row : rows) {
    if (sectionOf(row) || isHeaderAgain(row, header)) {
      side = pile == nullptr && !sectionOf(row) ? side : sectionOf(row);
      pile = nullptr;
      continue;
    }
    if (header == nullptr) requireOnly(2, row);
    if (pile == nullptr) pile = side ? &piles.named(*side) : &piles.unnamed();
    addPair(row, columns, *pile);
  }
}

}  // namespace

std::optional<PuzzleFile> readPairTable(std::string_view text, const Settings& given) {
  const std::optional<bool> chosen = choosesPile(given);
  if (chosen == false) return std::nullopt;
  if (!chosen && !mentionsPairs(text)) return std::nullopt;

  const std::vector<CsvRow> table = readCsv(text);
  // Other words than "upper" may as well be the names of elements, so they count only on the first row.
  auto headerRow = std::ranges::find_if(table, isPlainHeader);
  if (headerRow == table.end() && !table.empty() && !headedBy(table.front()).empty()) headerRow = table.begin();
  const CsvRow* header = headerRow == table.end() ? nullptr : &*headerRow;
  const Rows rows(header == nullptr ? table.begin() : headerRow + 1, table.end());
  const std::optional<std::size_t> sides = sideColumn(rows, header);
  if (!chosen && !sides && !headsPairs(rows, header)) return std::nullopt;

  std::vector<Columns> columns = header == nullptr ? std::vector<Columns>(1) : headedBy(*header);
  if (header == nullptr && sides == 0) columns[0] = {.upper = 1, .lower = 2};
  PileFile piles;
  if (columns.size() > 1) {
    for (const Columns& pair : columns) {
      EditablePile& pile = pair.side ? piles.named(*pair.side) : piles.unnamed();
      for (const CsvRow& row : rows) addPair(row, pair, pile);
    }
  } else if (sides) {
    readBySideColumn(rows, header, columns[0], *sides, piles);
  } else {
    const bool titled = header != nullptr && headerRow != table.begin();
    readBySections(rows, header, columns[0], titled ? sectionOf(*(headerRow - 1)) : columns[0].side, piles);
  }
  PuzzleFile file = piles.finish(given);
  const bool lone = !file.settings.has(setting::kStart.name) || !file.settings.has(setting::kGoal.name);
  if (lone && !sides && mayHoldBoth(rows, columns[0], file.settings)) {
    reject(sentences({tr("Read as one pile, the table has a cycle or repeats a pair."), kHeadsWanted}));
  }
  if (header == nullptr) file.remarks.push_back(tr("The table has no header, so each row was read as upper, lower."));
  return file;
}

std::optional<PuzzleFile> refuseBarePairs(std::string_view text, const Settings& given) {
  if (choosesPile(given) == false) return std::nullopt;
  const std::vector<CsvRow> rows = readCsv(text);
  std::set<std::string_view> firsts;
  for (const CsvRow& row : rows) firsts.insert(row.cell(0));
  const auto isNarrow = [](const CsvRow& row) { return row.cells.size() <= 3; };
  const auto links = [&firsts](const CsvRow& row) { return !row.cell(1).empty() && firsts.contains(row.cell(1)); };
  if (std::ranges::all_of(rows, isNarrow) && std::ranges::any_of(rows, links)) rejectWithoutPiles();
  return std::nullopt;
}

}  // namespace stackyard::pile
