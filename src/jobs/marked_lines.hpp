#pragma once

#include <cstddef>

namespace stackyard {

/// A checked text travels in batches of this many lines, each ended by a line feed. A line begins with the number of
/// the first step that it holds, or 0 if it holds none, and a blank.
inline constexpr std::size_t kLinesInBatch = 2000;

}  // namespace stackyard
