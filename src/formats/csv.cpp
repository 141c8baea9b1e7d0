#include "formats/csv.hpp"

#include <algorithm>
#include <array>

#include "core/characters.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/lines.hpp"

namespace stackyard {
namespace {

constexpr std::string_view kSeparators = "\t;,|";
constexpr std::size_t kMostCells = 1'000'000;

/// Excel's way to name the separator: a first line such as `sep=;`.
bool namesSeparator(std::string_view text) { return text.find('\n') == 5 && lowercase(text.substr(0, 4)) == "sep="; }

[[noreturn]] void rejectSize() { reject("The table has more than the limit of 1,000,000 cells."); }

bool becomesNumberOrDate(std::string_view text) {
  constexpr std::size_t kExactDigits = 11;
  const std::string lower = lowercase(text);
  if (lower == "true" || lower == "false") return true;
  if (lower.find_first_of(kDigits) == kNotFound) return false;
  // A short whole number is shown as it was typed.
  if (lower.find_first_not_of(kDigits) == kNotFound)
    return lower.size() > kExactDigits || (lower[0] == '0' && lower != "0");
  std::string letters = lower;
  std::erase_if(letters, [](char character) { return std::string_view("0123456789 .,:/-+%$()").contains(character); });
  constexpr std::array kWords{"",    "am",  "pm",  "jan", "feb", "mar",  "apr", "may",
                              "jun", "jul", "aug", "sep", "oct", "sept", "nov", "dec"};
  return contains(kWords, letters) || (letters == "e" && lower[0] != 'e' && lower.back() != 'e');
}

bool needsApostrophe(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" '"), text.size()));
  return !text.empty() && (std::string_view("=+-@\t\r\n").contains(text[0]) || becomesNumberOrDate(text));
}

class CellReader {
 public:
  CellReader(std::string_view text, char separator) : rest_(text), ends_{separator, '\n'} {}

  /// False at the end of the text.
  bool readRow(CsvRow& row) {
    if (rest_.empty()) return false;
    row.line = line_;
    row.cells.clear();
    for (bool more = true; more;) {
      if (row.cells.size() == kMostCells) rejectSize();
      row.cells.push_back(readCell());
      more = rest_.starts_with(ends_[0]);
      rest_.remove_prefix(rest_.empty() ? 0 : 1);
    }
    ++line_;
    return true;
  }

 private:
  std::string readCell() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    std::string cell = rest_.starts_with('"') ? readQuoted() : "";
    const std::string_view plain = rest_.substr(0, rest_.find_first_of({ends_.data(), ends_.size()}));
    rest_.remove_prefix(plain.size());
    cell = std::string(trim(cell.append(plain)));
    if (cell.starts_with('\'') && needsApostrophe(cell)) return cell.substr(1);
    // Some programs keep a cell text by making it the formula ="007".
    if (cell.size() > 2 && cell.starts_with("=\"") && cell.find('"', 2) == cell.size() - 1) {
      return cell.substr(2, cell.size() - 3);
    }
    return cell;
  }

  std::string readQuoted() {
    std::string cell;
    while (rest_.starts_with('"')) {
      const std::size_t close = rest_.find('"', 1);
      if (close == kNotFound) reject("Line {line} opens a quotation mark that is never closed.", line_);
      cell.append(rest_.substr(1, close - 1));
      rest_.remove_prefix(close + 1);
      if (rest_.starts_with('"')) cell += '"';
    }
    line_ += static_cast<int>(std::ranges::count(cell, '\n'));
    return cell;
  }

  std::string_view rest_;
  std::array<char, 2> ends_;
  int line_ = 1;
};

}  // namespace

char csvSeparator(std::string_view text) {
  if (namesSeparator(text)) return text[4];
  constexpr int kLinesSampled = 200;
  std::array<int, kSeparators.size()> linesWith{};
  bool quoted = false;
  for (Lines lines(text); lines.next() && lines.number() <= kLinesSampled;) {
    std::array<bool, kSeparators.size()> seen{};
    // A quotation mark amid a cell, as in 40" box, opens nothing.
    bool mayOpen = true;
    for (const char character : lines.text()) {
      const bool toggles = character == '"' && (quoted || mayOpen);
      const bool separates = !quoted && kSeparators.contains(character);
      if (toggles) quoted = !quoted;
      if (separates) seen[kSeparators.find(character)] = true;
      if (character != ' ') mayOpen = toggles || separates;
    }
    for (std::size_t i = 0; i < seen.size(); ++i) linesWith[i] += seen[i] ? 1 : 0;
  }
  const auto commonest = std::ranges::max_element(linesWith);
  return *commonest == 0 ? ',' : kSeparators[commonest - linesWith.begin()];
}

void forEachCsvRow(std::string_view text, char separator, const std::function<void(const CsvRow&)>& take) {
  CellReader reader(text, separator);
  CsvRow row;
  if (namesSeparator(text)) reader.readRow(row);
  while (reader.readRow(row)) {
    if (!std::ranges::all_of(row.cells, &std::string::empty)) take(row);
  }
}

std::vector<CsvRow> readCsv(std::string_view text) {
  std::vector<CsvRow> rows;
  std::size_t cells = 0;
  forEachCsvRow(text, csvSeparator(text), [&](const CsvRow& row) {
    cells += row.cells.size();
    if (cells > kMostCells) rejectSize();
    rows.push_back(row);
  });
  return rows;
}

std::string textCell(std::string_view text) {
  std::string cell = needsApostrophe(text) ? "'" : "";
  for (const char character : text) cell.append(character == '"' ? 2 : 1, character);
  // Another locale's separator is quoted too, or what follows it would begin a cell of its own there.
  return cell.find_first_of("\"\n\r,;\t") == kNotFound ? cell : concat("\"", cell, "\"");
}

std::string csvLine(std::span<const std::string> cells) { return join(cells, ",") + "\n"; }

}  // namespace stackyard
