#pragma once

#include <cstddef>
#include <vector>

#include "puzzles/hanoi/task.hpp"
#include "search/two_way_search.hpp"

/// Each search raises the job's bound as it goes, and uses at most `memory` bytes.
namespace stackyard::hanoi {

struct Outcome {
  Ending ending = Ending::outOfMemory;
  /// A shortest plan, if one was found.
  std::vector<Step> steps;
};

/// Any rules. A task whose positions are too large to pack ends as if memory had run out.
Outcome searchAnyRules(const Task& task, Job& job, std::size_t memory);

/// Classic moves, one at a time, on any graph of four pegs, with not too many discs.
bool suitsFourPegSearch(const Task& task);
Outcome searchFourPegs(const Task& task, Job& job, std::size_t memory);

}  // namespace stackyard::hanoi
