#pragma once

#include <string_view>

#include "core/puzzle.hpp"
#include "search/job.hpp"

namespace stackyard {

/// The best that formula and search can do within the budget. Running out of memory ends the search, not the call.
Solution solve(const Puzzle& puzzle, const Budget& budget, JobWatcher watcher = {});

}  // namespace stackyard
