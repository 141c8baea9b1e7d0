// Stands a grid on the ground: which way its stacks run, and what is in them.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <ranges>

#include "core/characters.hpp"
#include "formats/bay/sheets/table.hpp"
#include "formats/decode.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay::sheets {
namespace {

using Order = std::vector<std::size_t>;

Order asWritten(std::size_t size) {
  Order order(size);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

/// Whether words such as "bottom" and "top" put the ground first; nothing if there are none.
std::optional<bool> groundFirstByWords(const Strip& labels) {
  std::vector<std::string> words;
  for (const Cell* cell : labels) std::ranges::copy(partsOf(cell->text), std::back_inserter(words));
  const auto placeOf = [&words](Topic topic) {
    return std::ranges::find_if(words, [topic](const std::string& word) { return rankAs(word, topic).has_value(); });
  };
  const auto ground = placeOf(Topic::ground);
  const auto top = placeOf(Topic::top);
  if (ground != words.end() && top != words.end()) return ground < top;
  const auto has = [](const Cell* cell, Topic topic) { return rankAs(cell->text, topic).has_value(); };
  if (labels.size() < 2) return std::nullopt;
  if (has(labels.front(), Topic::ground) || has(labels.back(), Topic::top)) return true;
  if (has(labels.back(), Topic::ground) || has(labels.front(), Topic::top)) return false;
  return std::nullopt;
}

/// The labels' numbers, as far as they have any.
std::vector<std::int64_t> numbersOf(const Strip& labels) {
  std::vector<std::int64_t> numbers;
  for (const Cell* cell : labels) {
    if (const auto number = Label(cell->text).number) numbers.push_back(*number);
  }
  return numbers;
}

/// How strongly labels speak for stacks, or if negative for tiers. Letters and telling words outweigh a corner, which
/// may name its row as well as its column.
int stackEvidence(const Strip& labels, bool atSide, int forNames) {
  constexpr int kStrong = 5;
  if (labels.empty()) return 0;
  const auto series = seriesOf(labels);
  if (series && series->isAboutTiers()) return -kStrong - 2;
  if (series && (series->isAboutStacks() || (series->lettered && series->topic != Topic::place))) return kStrong;
  if (groundFirstByWords(labels).has_value()) return -kStrong;
  if (!series) return forNames;
  const auto numbers = numbersOf(labels);
  if (numbers.size() > 1 && numbers.front() > numbers.back() && atSide) return -kStrong;
  return series->stem == "t" || series->stem == "l" ? -2 : series->stem == "s" ? 2 : 0;
}

bool areRowsStacks(const Grid& grid, const Reading& reading) {
  constexpr int kCorner = 3;
  if (const auto given = reading.layout[Choice::rows]) return *given;
  const Label corner(grid.corner == nullptr ? "" : grid.corner->text);
  // Under a corner in another language, so may "bottom" and "top" be.
  const int forNames = corner.topic == Topic::unknown && !corner.stem.empty() ? 1 : 2;
  const int above = stackEvidence(grid.heads, false, forNames);
  if (grid.labels.empty()) return above < -kCorner;
  const int side = stackEvidence(grid.labels, true, forNames) + (corner.isAboutStacks() ? kCorner : 0) -
                   (corner.isAboutTiers() ? kCorner : 0);
  const bool unheadedTiers = corner.isAboutStacks() && std::ranges::any_of(grid.heads, &Cell::vacant);
  if (unheadedTiers || std::abs(side - above) > 1) return unheadedTiers || side > above;
  return reading.ask(Choice::rows,
                     tr("The cells can be read two ways: the stacks may be the columns or the rows. Labels "
                        "such as Stack 1 and Tier 1 would tell."));
}

/// From the ground up, by the tiers' own numbers.
Order byTierNumbers(const Strip& labels) {
  const auto numbers = numbersOf(labels);
  Order order = asWritten(labels.size());
  std::ranges::stable_sort(order, {}, [&numbers](std::size_t index) { return numbers[index]; });
  // A ship's tiers are numbered 02, 04, 06.
  const int step = std::ranges::all_of(numbers, [](auto number) { return number % 2 == 0; }) ? 2 : 1;
  for (std::size_t index = 1; index < order.size(); ++index) {
    const std::int64_t tier = numbers[order[index]];
    const std::int64_t below = numbers[order[index - 1]];
    if (tier - step == below) continue;
    Cell& cell = *labels[order[index]];
    rejectAt(cell, tr("Line {line} has tier {tier}, but the one below it is tier {below}.", cell.line, tier, below));
  }
  return order;
}

Order fromTheGround(const Strip& labels, std::size_t tiers, Reading& reading) {
  const auto numbers = numbersOf(labels);
  const auto given = reading.layout[Choice::groundFirst];
  // Whoever transposes a grid may turn names such as 11, 14, 12 into tiers.
  const bool numbered = numbers.size() == tiers && (!reading.layout[Choice::rows] || isRun(labels, tiers));
  Order order = numbered ? byTierNumbers(labels) : asWritten(tiers);
  std::optional<bool> told = groundFirstByWords(labels);
  if (numbers.size() > 1 && !told) told = numbered ? order.front() < order.back() : numbers.front() < numbers.back();
  reading.groundFirst = given.value_or(told.value_or(reading.rowsAreStacks));
  if (reading.groundFirst != (order.front() < order.back())) std::ranges::reverse(order);
  return order;
}

/// "C", "Stack C", "S3" and "Stack 3" give 3.
std::optional<std::int64_t> stackNumberOf(const Cell& cell) {
  if (cell.number) return cell.number;
  std::string name = plainName(cell.text);
  if (std::ranges::any_of(narrowed(cell.text), [](unsigned char byte) { return byte > 0x7F; })) return std::nullopt;
  for (const std::string_view word : {"stack", "column", "col", "row", "stapel"}) {
    if (name.starts_with(word)) name.erase(0, word.size());
  }
  for (int stack = 0; stack < kMostStacks && name.size() <= 2; ++stack) {
    if (name == lowercase(letterName(stack))) return stack + 1;
  }
  const std::size_t digits = name.find_first_of(kDigits);
  return digits <= 1 ? parseInteger(name.substr(digits)) : std::nullopt;
}

/// Letters and numbers that count from the first are sorted. Other names keep their order, and become labels.
Order stackOrder(const Strip& labels, std::size_t stacks, Draft& draft) {
  std::map<std::string, const Cell*> seen;
  std::map<std::int64_t, std::size_t> byNumber;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    Cell& cell = *labels[index];
    const auto [first, fresh] = seen.emplace(lowercase(cell.text), &cell);
    if (!fresh && (Label(cell.text).counts() || first->second->line != cell.line) && !cell.vacant()) {
      rejectAt(cell, tr("Line {line} names the stack {stack} for the second time; a file holds one bay.", cell.line,
                        inQuotes(cell.text)));
    }
    if (const auto number = stackNumberOf(cell)) byNumber.emplace(*number, index);
  }
  if (byNumber.size() == stacks && byNumber.begin()->first <= 1 &&
      std::cmp_equal(byNumber.rbegin()->first - byNumber.begin()->first, stacks - 1)) {
    const auto sorted = byNumber | std::views::values;
    return {sorted.begin(), sorted.end()};
  }
  for (const Cell* cell : labels)
    draft.labels.emplace_back(trim(cell->text.substr(0, cell->text.find_last_not_of(':') + 1)));
  return asWritten(stacks);
}

void fillStack(const Strip& slots, bool zeroEmpty, Draft& draft) {
  auto& stack = draft.stacks.emplace_back();
  for (std::size_t tier = 0; tier < slots.size(); ++tier) {
    Cell& cell = *slots[tier];
    cell.role = Role::vacant;
    if (cell.vacant() || (zeroEmpty && cell.number == 0)) continue;
    const std::int64_t priority = numberIn(cell, kAPriority);
    if (stack.size() < tier) {
      rejectAt(cell, tr("Container {priority} on line {line} is floating: stack {stack} has an empty cell below it.",
                        priority, cell.line, letterName(static_cast<int>(draft.stacks.size()) - 1)));
    }
    cell.role = Role::container;
    stack.push_back({.priority = priority, .line = cell.line});
  }
}

void remarkOnConventions(const Strip& stackLabels, const Strip& tierLabels, Reading& reading) {
  Draft& draft = reading.draft;
  if (reading.layout[Choice::groundFirst] || !numbersOf(tierLabels).empty() || groundFirstByWords(tierLabels)) return;
  const Text stacks = message(kSoManyStacks, draft.stacks.size(), {});
  if (reading.rowsAreStacks) {
    draft.remarks.push_back(tr("The rows were read as {stacks}, each from the ground up.", stacks));
  } else if (stackLabels.empty()) {
    const bool emptyEdge = draft.stacks.front().empty() || draft.stacks.back().empty();
    draft.remarks.push_back(
        emptyEdge
            ? tr("The cells were read as a grid of {stacks} with the last row on the ground; an empty column is an "
                 "empty stack.",
                 stacks)
            : tr("The cells were read as a grid of {stacks} with the last row on the ground.", stacks));
  }
}

/// The stacks in their order, each from the ground up.
Table standUp(const Grid& grid, Reading& reading) {
  const bool rows = reading.rowsAreStacks;
  const Table written = rows ? grid.body : transposed(grid.body);
  const int line = grid.body.back().front()->line;
  requireAtMost(std::ssize(written), kMostStacks, kSoManyStacks, line);
  requireAtMost(std::ssize(written.front()), kMostTiers, kSoManyTiers, line);
  const Order tiers = fromTheGround(rows ? grid.heads : grid.labels, written.front().size(), reading);
  Table stacks;
  for (const std::size_t index : stackOrder(rows ? grid.labels : grid.heads, written.size(), reading.draft)) {
    stacks.emplace_back();
    for (const std::size_t tier : tiers) stacks.back().push_back(written[index][tier]);
  }
  return stacks;
}

}  // namespace

void readGrid(const Grid& grid, Reading& reading) {
  const bool rows = reading.rowsAreStacks = areRowsStacks(grid, reading);
  Draft& draft = reading.draft;
  const Table stacks = standUp(grid, reading);
  std::vector<Slots> slots;
  for (const Strip& stack : stacks) {
    slots.emplace_back();
    for (const Cell* cell : stack) slots.back().push_back(cell->number);
  }
  const auto zeroEmpty = reading.layout[Choice::zeroEmpty];
  reading.zeroEmpty = zeroEmpty.value_or(isPaddedWithZeros(slots));
  for (const Strip& stack : stacks) fillStack(stack, reading.zeroEmpty, draft);
  const Strip& tierLabels = rows ? grid.heads : grid.labels;
  remarkOnConventions(rows ? grid.labels : grid.heads, tierLabels, reading);
  if (!zeroEmpty) remarkOnZeros(reading.zeroEmpty, draft);
  settleHeight(reading);

  // Empty tiers that someone took the trouble to draw show the height limit. Commas at the rows' ends don't.
  const auto isDrawn = [](const Strip& stack) { return !stack.back()->text.empty(); };
  const auto reachesTop = [](const Strip& stack) { return stack.back()->role == Role::container; };
  if (draft.tiers || std::ranges::any_of(stacks, reachesTop)) return;
  if (tierLabels.empty() && std::ranges::none_of(stacks, isDrawn)) return;
  const auto tiers = std::ssize(stacks.front());
  draft.tiers = Stated{.value = tiers, .line = stacks.front().back()->line};
  draft.remarks.push_back(trn("The grid draws {count} tier, taken as the height limit.",
                              "The grid draws {count} tiers, taken as the height limit.", tiers));
}

}  // namespace stackyard::bay::sheets
