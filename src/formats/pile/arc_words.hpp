#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/ranges.hpp"

namespace stackyard::pile {

// What a column or a JSON member may be called that holds one end of an arc.

inline bool meansUpper(std::string_view word) {
  return contains(std::array{"upper", "top", "above", "from", "source"}, word);
}

inline bool meansLower(std::string_view word) {
  return contains(std::array{"lower", "bottom", "below", "to", "target"}, word);
}

}  // namespace stackyard::pile
