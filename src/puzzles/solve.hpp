#pragma once

#include <string_view>

#include "core/puzzle.hpp"
#include "search/job.hpp"

namespace stackyard {

inline constexpr std::string_view kOutOfMemory = "There wasn't enough memory to search further.";

/// The best that formula and search can do within the budget. Running out of memory ends the search, not the call,
/// and leaves `kOutOfMemory` as the remark.
Solution solve(const Puzzle& puzzle, const Budget& budget, JobWatcher watcher = {});

}  // namespace stackyard
