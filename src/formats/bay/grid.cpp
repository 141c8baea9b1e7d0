// A spreadsheet drawn as the bay stands.
#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/bay/sheet.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay {
namespace {

/// "Tier", "Tier \ Stack" and the like, above the column that numbers the tiers.
bool isCorner(std::string_view cell) {
  const std::string name = plainName(cell);
  return contains(std::array{"tier", "level", "stack", "tierstack", "stacktier", "levelstack"}, name);
}

/// "C", "Stack C", "S3" and "Stack 3" give 3.
std::optional<std::int64_t> stackLabel(std::string_view cell) {
  std::string name = plainName(cell);
  for (const std::string_view word : {"stack", "column", "col", "row", "stapel"}) {
    if (name.starts_with(word)) name.erase(0, word.size());
  }
  for (int stack = 0; stack < kMostStacks && name.size() <= 2; ++stack) {
    if (name == lowercase(letterName(stack))) return stack + 1;
  }
  const std::size_t digits = name.find_first_of("0123456789");
  return digits <= 1 ? parseInteger(name.substr(digits)) : std::nullopt;
}

/// The columns that the row labels as stacks, in the stacks' order. Other heads, as of a column of notes, may be few.
std::vector<std::size_t> labelledColumns(const CsvRow& row) {
  const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
  const bool corner = first != row.cells.end() && isCorner(*first);
  if (!corner && std::ranges::any_of(row.cells, isWholeNumber)) return {};
  std::map<std::int64_t, std::size_t> byLabel;
  std::size_t others = 0;
  for (std::size_t column = first - row.cells.begin() + (corner ? 1 : 0); column < row.cells.size(); ++column) {
    const auto label = stackLabel(row.cells[column]);
    if (label && !byLabel.emplace(*label, column).second) return {};
    others += label || row.cells[column].empty() ? 0 : 1;
  }
  std::vector<std::size_t> columns;
  for (const auto& [label, column] : byLabel) {
    if (label > 1 && !byLabel.contains(label - 1)) return {};
    columns.push_back(column);
  }
  return others < columns.size() ? columns : std::vector<std::size_t>();
}

/// Without labels, every column that doesn't name the tiers is a stack.
std::vector<std::size_t> allColumns(Rows rows) {
  std::size_t width = 0;
  for (const CsvRow& row : rows) width = std::max(width, row.cells.size());
  std::vector<std::size_t> columns;
  for (std::size_t column = tierLabel(rows.front().cell(0)) ? 1 : 0; column < width; ++column)
    columns.push_back(column);
  return columns;
}

std::optional<std::int64_t> tierOf(const CsvRow& row, std::size_t firstStack) {
  if (firstStack == 0) return std::nullopt;
  const std::string_view cell = row.cell(firstStack - 1);
  return wholeNumber(cell).or_else([cell] { return tierLabel(cell); });
}

/// From the ground up: by the tiers' own numbers where they have them, and else from the last row.
std::vector<const CsvRow*> groundFirst(Rows rows, std::size_t firstStack) {
  std::vector<const CsvRow*> tiers;
  for (const CsvRow& row : rows) tiers.push_back(&row);
  std::ranges::reverse(tiers);
  const auto number = [firstStack](const CsvRow* row) { return tierOf(*row, firstStack); };
  if (!std::ranges::all_of(tiers, [&](const CsvRow* row) { return number(row).has_value(); })) return tiers;
  std::ranges::stable_sort(tiers, {}, number);
  for (std::size_t index = 1; index < tiers.size(); ++index) {
    if (*number(tiers[index]) - 1 == *number(tiers[index - 1])) continue;
    reject("Line {line} is tier {tier}, but the one below it is tier {below}.", tiers[index]->line,
           *number(tiers[index]), *number(tiers[index - 1]));
  }
  return tiers;
}

void requireNothingBeside(const CsvRow& row, const CsvRow& labels, std::size_t firstStack) {
  for (std::size_t column = firstStack; column < row.cells.size(); ++column) {
    if (!labels.cell(column).empty() || !isWholeNumber(row.cells[column])) continue;
    reject("Line {line} has a container, {container}, in a column that is no stack.", row.line,
           inQuotes(row.cells[column]));
  }
}

void remarkOnDoubts(bool labelled, Draft& draft) {
  if (!labelled) {
    const bool emptyEdge = draft.stacks.front().empty() || draft.stacks.back().empty();
    const Text stacks = message(kSoManyStacks, draft.stacks.size(), {});
    draft.remarks.push_back(
        emptyEdge ? tr("The cells were read as a grid of {stacks} with the last row on the ground; an empty column is "
                       "an empty stack.",
                       stacks)
                  : tr("The cells were read as a grid of {stacks} with the last row on the ground.", stacks));
  }
  const auto isZero = [](const DraftContainer& container) { return container.priority == 0; };
  std::ptrdiff_t zeros = 0;
  for (const auto& stack : draft.stacks) {
    if (!std::ranges::is_sorted(stack, {}, isZero)) return;
    zeros += std::ranges::count_if(stack, isZero);
  }
  if (zeros > 1)
    draft.remarks.push_back(tr("Each 0 was read as a container of priority 0; leave an empty slot blank."));
}

}  // namespace

bool isVacant(std::string_view cell) {
  return contains(std::array{"", "-", "--", "_", ".", "–", "—", "·", "empty"}, lowercase(cell));
}

std::optional<std::int64_t> tierLabel(std::string_view cell) {
  const std::string name = plainName(cell);
  for (const std::string_view word : {"tier", "level", "t", "l"}) {
    if (name.starts_with(word)) return parseInteger(name.substr(word.size()));
  }
  return std::nullopt;
}

bool labelsStacks(const CsvRow& row) { return labelledColumns(row).size() > 1; }

void readGrid(Rows rows, const CsvRow* labels, Draft& draft) {
  if (rows.empty()) reject("The grid has its heads, but no containers.");
  requireAtMost(std::ssize(rows), kMostTiers, kSoManyTiers, rows.back().line);
  const std::vector<std::size_t> columns = labels != nullptr ? labelledColumns(*labels) : allColumns(rows);
  if (columns.empty()) reject("Line {line} names a tier, but the grid has no stacks.", rows.front().line);
  requireAtMost(std::ssize(columns), kMostStacks, kSoManyStacks, rows.front().line);
  draft.stacks.resize(columns.size());

  const std::size_t firstStack = std::ranges::min(columns);
  const auto tiers = groundFirst(rows, firstStack);
  for (std::size_t tier = 0; tier < tiers.size(); ++tier) {
    const CsvRow& row = *tiers[tier];
    if (labels != nullptr) requireNothingBeside(row, *labels, firstStack);
    for (int stack = 0; stack < std::ssize(columns); ++stack) {
      const std::string_view cell = row.cell(columns[stack]);
      if (isVacant(cell)) continue;
      const std::int64_t priority = requireNumber(cell, kAPriority, row.line);
      if (draft.stacks[stack].size() < tier) {
        reject("Container {priority} on line {line} is floating: stack {stack} has an empty cell below it.", priority,
               row.line, letterName(stack));
      }
      draft.stacks[stack].push_back({.priority = priority, .line = row.line});
    }
  }

  // Empty tiers that someone took the trouble to draw show the height limit.
  const auto reachesTop = [&tiers](const auto& stack) { return stack.size() == tiers.size(); };
  if (!draft.tiers && std::ranges::none_of(draft.stacks, reachesTop)) {
    draft.tiers = Stated{.value = std::ssize(tiers), .line = tiers.back()->line};
    draft.remarks.push_back(trn("The grid draws {count} tier, taken as the height limit.",
                                "The grid draws {count} tiers, taken as the height limit.", tiers.size()));
  }
  remarkOnDoubts(labels != nullptr, draft);
}

}  // namespace stackyard::bay
