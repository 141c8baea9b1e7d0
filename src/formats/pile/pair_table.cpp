#include <algorithm>
#include <functional>
#include <ranges>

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
  return std::ranges::count_if(row.cells, isFilled) == 1 ? sideNamed(*std::ranges::find_if(row.cells, isFilled))
                                                         : std::nullopt;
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

bool isHeaderAgain(const CsvRow& row, const CsvRow* header) { return header != nullptr && row.cells == header->cells; }

void readBySideColumn(Rows rows, const CsvRow* header, Columns columns, std::size_t sides, PileFile& piles) {
  for (const CsvRow& row : rows) {
    if (isHeaderAgain(row, header)) continue;
    const auto side = sideNamed(row.cell(sides));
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
    if (header == nullptr && std::ranges::any_of(row.cells | std::views::drop(2), std::not_fn(&std::string::empty))) {
      reject("Line {line} has more than a pair of upper and lower. Chains need a label, as in start: a,b,c.", row.line);
    }
    if (pile == nullptr) pile = side ? &piles.named(*side) : &piles.unnamed();
    addPair(row, columns, *pile);
  }
}

}  // namespace

std::optional<PuzzleFile> readPairTable(std::string_view text, const Settings& given) {
  const std::optional<bool> chosen = choosesPile(given);
  if (chosen == false) return std::nullopt;
  const std::string head = lowercase(text.substr(0, 4096));
  if (!chosen && !head.contains("upper") && !head.contains("start") && !head.contains("gs")) return std::nullopt;

  const std::vector<CsvRow> table = readCsv(text);
  // Other words than "upper" may as well be the names of elements, so they count only on the first row.
  auto headerRow = std::ranges::find_if(table, isPlainHeader);
  if (headerRow == table.end() && !table.empty() && !headedBy(table.front()).empty()) headerRow = table.begin();
  const CsvRow* header = headerRow == table.end() ? nullptr : &*headerRow;
  const Rows rows(header == nullptr ? table.begin() : headerRow + 1, table.end());
  const std::optional<std::size_t> sides = sideColumn(rows, header);
  if (!chosen && !sides && (header == nullptr || !isPlainHeader(*header))) return std::nullopt;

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
  if (header == nullptr) file.remarks.push_back(tr("The table has no header, so each row was read as upper, lower."));
  return file;
}

}  // namespace stackyard::pile
