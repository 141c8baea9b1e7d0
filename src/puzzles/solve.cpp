#include "puzzles/solve.hpp"

#include <new>
#include <utility>

#include "puzzles/list.hpp"

namespace stackyard {

Solution solve(const Puzzle& puzzle, const Budget& budget, JobWatcher watcher, const Solution& known) {
  Job job(puzzle, budget, std::move(watcher), known);
  bool outOfMemory = false;
  try {
    if (!job.stopped()) visitKind(puzzle, [&job](const auto& kind) { kind.search(job); }, PuzzleKinds{});
  } catch (const std::bad_alloc&) {
    outOfMemory = true;
  }
  if (budget.meter != nullptr) *budget.meter += job.nodes();
  Solution solution = known.plan ? combined(known, job.best()) : job.best();
  if (outOfMemory) {
    solution.outOfMemory = true;
    solution.remark = tr("There wasn't enough memory to search further.");
  }
  return solution;
}

}  // namespace stackyard
