#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "puzzles/hanoi/search/four_peg_sets.hpp"
#include "puzzles/hanoi/task.hpp"
#include "search/round.hpp"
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

/// Whether the four-peg search has layers that are long enough to repay an exchange between workers after each.
bool suitsTwoWorkers(const Task& task);
/// The same search with each of its ends on a worker of its own. It calls `conclude` last.
std::unique_ptr<Driver> searchFourPegsApart(const Task& task, Job& job, std::size_t memory,
                                            std::function<void(const Outcome&)> conclude);

namespace four {

Code encode(const Position& position);
std::vector<Step> stepsAlong(const std::vector<Code>& way);
/// Adds a shortest path to `way`, whose last position is the start. It doesn't bound the job.
Ending extendWay(const Task& task, std::vector<Code>& way, Code goal, Job& job, std::size_t memory);

}  // namespace four

}  // namespace stackyard::hanoi
