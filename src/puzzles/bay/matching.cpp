#include "puzzles/bay/matching.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace stackyard::bay {
namespace {

/// Unchanged stacks are matched from both ends, so that adding or removing one in the middle shifts no label.
std::vector<int> matchStacks(const Layout& before, const Layout& edited) {
  const std::size_t common = std::min(before.size(), edited.size());
  std::size_t head = 0;
  while (head < common && before[head] == edited[head]) ++head;
  std::size_t tail = 0;
  while (head + tail < common && before.rbegin()[tail] == edited.rbegin()[tail]) ++tail;

  std::vector<int> stacks(edited.size(), kUnstated);
  for (int stack = 0; std::cmp_less(stack, common - tail); ++stack) stacks[stack] = stack;
  for (std::size_t back = 0; back < tail; ++back) stacks.rbegin()[back] = static_cast<int>(before.size() - 1 - back);
  return stacks;
}

bool onlyNumbersDiffer(const Inventory& before, const Layout& edited) {
  if (!std::ranges::equal(before.given, edited, {}, &Stack::size, &Layout::value_type::size)) return false;
  std::vector<Priority> priorities;
  for (const auto& stack : edited) priorities.insert(priorities.end(), stack.begin(), stack.end());
  return !std::ranges::is_permutation(priorities, before.priorities);
}

/// In the order in which they are tried.
enum class Clue : std::uint8_t { slotAndPriority, stackAndPriority, priority, slot };

struct Sought {
  /// By its number before the edit.
  int stack = kUnstated;
  std::size_t tier = 0;
  Priority priority = 0;
};

/// Blanks the first container of `unmatched` that the clue points to, and returns it; or kUnstated.
Item takeMatch(Position& unmatched, const Inventory& before, Clue clue, const Sought& sought) {
  const bool bySlot = clue == Clue::slotAndPriority || clue == Clue::slot;
  for (int stack = 0; stack < std::ssize(unmatched); ++stack) {
    if (clue != Clue::priority && stack != sought.stack) continue;
    for (std::size_t tier = 0; tier < unmatched[stack].size(); ++tier) {
      Item& item = unmatched[stack][tier];
      if (item == kUnstated || (bySlot && tier != sought.tier)) continue;
      if (clue == Clue::slot || before.priorities[item] == sought.priority) return std::exchange(item, kUnstated);
    }
  }
  return kUnstated;
}

}  // namespace

Matching matchLayout(const Inventory& before, const Layout& edited) {
  Matching matching{.stacks = matchStacks(layoutOf(before), edited), .containers = before.given};
  if (onlyNumbersDiffer(before, edited)) return matching;

  matching.containers.clear();
  for (const auto& stack : edited) matching.containers.emplace_back(stack.size(), kUnstated);
  Position unmatched = before.given;
  for (const Clue clue : {Clue::slotAndPriority, Clue::stackAndPriority, Clue::priority, Clue::slot}) {
    for (std::size_t stack = 0; stack < edited.size(); ++stack) {
      for (std::size_t tier = 0; tier < edited[stack].size(); ++tier) {
        Item& item = matching.containers[stack][tier];
        if (item == kUnstated)
          item = takeMatch(unmatched, before, clue, {matching.stacks[stack], tier, edited[stack][tier]});
      }
    }
  }
  return matching;
}

}  // namespace stackyard::bay
