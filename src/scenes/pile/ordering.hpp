#pragma once

#include <span>
#include <vector>

#include "scenes/pile/flat_layout.hpp"

namespace stackyard::pile {

/// The connected groups of a pile, each from left to right in an order that makes few arcs cross.
std::vector<std::vector<Item>> orderGroups(const Stacking& pile, std::span<const RowSpan> spans);

}  // namespace stackyard::pile
