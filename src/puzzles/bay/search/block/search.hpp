#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>

#include "puzzles/bay/bay_puzzle.hpp"
#include "search/round.hpp"

namespace stackyard::bay::block {

/// Whether the puzzle is within a single bay's limits, whatever its bays.
bool fitsOneBay(const BayPuzzle& puzzle);
/// Whether it is beyond the solvers that count moves among stacks that are all alike.
bool isNeededFor(const BayPuzzle& puzzle);
std::unique_ptr<Driver> search(const BayPuzzle& puzzle, Job& job);

/// Bytes for the exact search, and as many again for the heuristics. The page's limit holds everywhere, so that one
/// `work` gives one plan.
inline std::size_t memoryFor(const Job& job) { return std::min(job.budget().memory, kSearchMemoryInPage) * 2 / 5; }

}  // namespace stackyard::bay::block
