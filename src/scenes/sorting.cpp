#include "scenes/sorting.hpp"

#include <algorithm>

namespace stackyard {

void sortByKey(std::vector<int>& indices, std::span<const double> keys) {
  std::ranges::stable_sort(indices, {}, [keys](int index) { return keys[index]; });
}

}  // namespace stackyard
