#include "formats/bay/sheets/table.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/ranges.hpp"

namespace stackyard::bay::sheets {

Table transposed(const Table& table) {
  Table columns(table.empty() ? 0 : table.front().size());
  for (const Strip& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column) columns[column].push_back(row[column]);
  }
  return columns;
}

Strip filledOf(const Strip& strip) {
  Strip filled = strip;
  std::erase_if(filled, [](const Cell* cell) { return cell->vacant(); });
  return filled;
}

bool hasNumber(const Strip& strip) {
  return std::ranges::any_of(strip, [](const Cell* cell) { return cell->number.has_value(); });
}

void mark(const Strip& strip, Role role) {
  for (Cell* cell : strip) {
    if (!cell->text.empty()) cell->role = role;
  }
}

bool isRun(const Strip& strip, std::size_t least) {
  std::vector<std::int64_t> numbers;
  for (const Cell* cell : strip) {
    if (cell->number) numbers.push_back(*cell->number);
  }
  const auto stepsBy = [&numbers](int step) {
    return std::ranges::adjacent_find(numbers, [step](auto one, auto next) { return next - one != step; }) ==
           numbers.end();
  };
  return numbers.size() >= least && (stepsBy(1) || stepsBy(-1));
}

bool mayNumber(const Strip& strip, const Table& table, bool repeatsOnly) {
  if (!isRun(strip, strip.size()) || std::min(strip.front()->number, strip.back()->number) > 1) return false;
  std::set<std::int64_t> numbers;
  for (const Strip& row : table) {
    for (Cell* cell : row) {
      if (cell->number && !contains(strip, cell) && !numbers.insert(*cell->number).second) return false;
    }
  }
  // The others are all different. The strip belongs with them if together they count up without a gap or a repeat.
  const std::size_t all = numbers.size() + strip.size();
  if (numbers.empty()) return false;
  for (const Cell* cell : strip) numbers.insert(cell->number.value_or(0));
  return numbers.size() < all || (!repeatsOnly && std::cmp_greater_equal(*numbers.rbegin() - *numbers.begin(), all));
}

std::optional<Label> seriesOf(const Strip& cells) {
  std::vector<Label> labels;
  for (const Cell* cell : filledOf(cells)) labels.emplace_back(cell->text);
  const auto members = [&labels](const Label& one) {
    return std::ranges::count_if(labels, [&one](const Label& other) { return one.sharesSeries(other); });
  };
  const auto most = std::ranges::max_element(labels, {}, members);
  const auto known = std::ranges::count_if(
      labels, [](const Label& label) { return !label.counts() && label.topic != Topic::unknown && label.exact; });
  if (most == labels.end() || members(*most) == 0 || 2 * members(*most) < std::ssize(labels) - known)
    return std::nullopt;
  return *most;
}

bool headsSeries(const Strip& row) {
  const Strip filled = filledOf(row);
  if (hasNumber(row) || filled.size() < 2) return false;
  const auto series = seriesOf(row);
  const auto isMember = [&series](const Cell* cell) { return Label(cell->text).sharesSeries(*series); };
  return series && std::ranges::count_if(filled, isMember) > 1;
}

void rejectAt(Cell& cell, const Text& sentence) {
  cell.role = Role::fault;
  reject(sentence);
}

std::int64_t numberIn(Cell& cell, const Phrase& what) {
  if (!cell.number) cell.role = Role::fault;
  return cell.number ? *cell.number : requireNumber(cell.text, what, cell.line);
}

bool Reading::ask(Choice choice, const Text& question, bool insists) const {
  if (const auto answer = layout[choice]) return *answer;
  // NOLINTNEXTLINE(hicpp-exception-baseclass): the reader of spreadsheets catches every one.
  throw Doubt{question, {layout.with(choice, false), layout.with(choice, true)}, insists};
}

}  // namespace stackyard::bay::sheets
