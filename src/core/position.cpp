#include "core/position.hpp"

#include <algorithm>

#include "core/ranges.hpp"

namespace stackyard {

int stackHolding(const Position& position, Item item) {
  const auto stack = std::ranges::find_if(position, [item](const Stack& items) { return contains(items, item); });
  return stack == position.end() ? kUnstated : static_cast<int>(stack - position.begin());
}

int itemsIn(const Position& position) {
  std::size_t items = 0;
  for (const Stack& stack : position) items += stack.size();
  return static_cast<int>(items);
}

}  // namespace stackyard
