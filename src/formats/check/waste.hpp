#pragma once

#include <cstddef>

#include "core/stored_plan.hpp"
#include "search/job.hpp"

namespace stackyard {

struct Waste {
  /// False if the budget didn't suffice to tell.
  bool known = false;
  /// The first step, from 1, that doesn't bring the goal one step nearer; 0 for none.
  std::size_t first = 0;
  /// One that does; empty if the goal had been reached.
  Step better;
};

/// `best` is what is known about the puzzle from its start, and is what `onProgress` is told, if there is one.
Waste findWaste(const Puzzle& puzzle, const StoredPlan& plan, const Solution& best, const Budget& budget,
                const ProgressListener& onProgress);

}  // namespace stackyard
