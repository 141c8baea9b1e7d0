#include "puzzles/solve.hpp"

#include <utility>

#include "puzzles/solving.hpp"

namespace stackyard {

Solution solve(const Puzzle& puzzle, const Budget& budget, JobWatcher watcher, const Solution& known, Crew* crew) {
  Solving solving(puzzle, budget, std::move(watcher), known, crew);
  while (solving.advance(Leader::kSecondsToWait) != Leader::State::done) {
  }
  return solving.finish();
}

}  // namespace stackyard
