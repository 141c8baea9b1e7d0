#pragma once

#include <algorithm>
#include <functional>

namespace stackyard {

/// std::ranges::contains, which the library of GCC 12 lacks.
template <class Range, class Value, class Projection = std::identity>
constexpr bool contains(const Range& range, const Value& value, Projection projection = {}) {
  return std::ranges::find(range, value, projection) != std::ranges::end(range);
}

}  // namespace stackyard
