#pragma once

#include <algorithm>
#include <vector>

#include "puzzles/shunt/search/model.hpp"
#include "search/key_table.hpp"

namespace stackyard::shunt {

/// The layouts that a search has reached, each with the index of the one that it came from.
using Tree = KeyTable<std::uint32_t>;
inline constexpr Tree::Index kNoParent = UINT32_MAX;

inline std::vector<Key> routeFromRoot(const Tree& tree, Tree::Index to) {
  std::vector<Key> route;
  for (; to != kNoParent; to = tree.value(to)) route.push_back(tree.key(to));
  std::ranges::reverse(route);
  return route;
}

}  // namespace stackyard::shunt
