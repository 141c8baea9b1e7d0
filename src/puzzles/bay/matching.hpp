#pragma once

#include <vector>

#include "puzzles/bay/inventory.hpp"

namespace stackyard::bay {

/// Which stacks and containers of an edited layout are those of the bay before. kUnstated marks a new one.
struct Matching {
  /// By edited stack: its number before.
  std::vector<int> stacks;
  /// Laid out like the edited layout.
  Position containers;
};

/// If only numbers were changed, every container is the one that stood in its slot. Otherwise it is one of its
/// priority, from as near as possible, or else the one that stood in its slot.
Matching matchLayout(const Inventory& before, const Layout& edited);

}  // namespace stackyard::bay
