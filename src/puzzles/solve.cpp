#include "puzzles/solve.hpp"

#include <new>
#include <utility>

#include "puzzles/list.hpp"

namespace stackyard {

Solution solve(const Puzzle& puzzle, const Budget& budget, JobWatcher watcher) {
  Job job(puzzle, budget, std::move(watcher));
  if (job.stopped()) return job.best();
  try {
    visitKind(puzzle, [&job](const auto& kind) { kind.search(job); }, PuzzleKinds{});
  } catch (const std::bad_alloc&) {
    Solution solution = job.best();
    solution.outOfMemory = true;
    solution.remark = tr("There wasn't enough memory to search further.");
    return solution;
  }
  return job.best();
}

}  // namespace stackyard
