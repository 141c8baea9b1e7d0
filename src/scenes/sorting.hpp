#pragma once

#include <span>
#include <vector>

namespace stackyard {

/// Sorts indices by their keys, and keeps the order of equals. Each sort of its own would add kilobytes to the page.
void sortByKey(std::vector<int>& indices, std::span<const double> keys);

}  // namespace stackyard
