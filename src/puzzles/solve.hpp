#pragma once

#include <string_view>

#include "core/puzzle.hpp"
#include "search/job.hpp"

namespace stackyard {

class Crew;

/// The best that formula and search can do within the budget. Running out of memory ends the search, not the call.
/// The search goes on from a `known` plan. In WebAssembly it uses the budget's `threads` only through a `crew`.
Solution solve(const Puzzle& puzzle, const Budget& budget, JobWatcher watcher = {}, const Solution& known = {},
               Crew* crew = nullptr);

}  // namespace stackyard
