#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "puzzles/hanoi/hanoi.hpp"
#include "puzzles/hanoi/search/searches.hpp"
#include "puzzles/hanoi/task_analysis.hpp"

namespace stackyard::hanoi {
namespace {

constexpr int kMostDiscsInATrial = 40;
constexpr std::size_t kMemoryOfATrial = std::size_t{4} << 20U;

/// Tries to prove the task unsolvable from a subset of its discs, since removing discs never makes it harder. Under the
/// relaxed rule the subset must be the largest discs, which the others need as bottom discs.
void tryFewerDiscs(const Task& task, Job& job) {
  const int most = std::min(task.discs - 1, kMostDiscsInATrial);
  for (const bool largest : {true, false}) {
    if (!largest && task.rules.rule == Rule::relaxed) return;
    Ending ending = Ending::found;
    for (int discs = 2; discs <= most && ending == Ending::found; ++discs) {
      const Item first = largest ? task.discs - discs + 1 : 1;
      const Item last = first + discs - 1;
      ending = searchAnyRules(restrictTo(task, first, last), job, kMemoryOfATrial).ending;
      if (ending != Ending::unreachable) continue;
      job.proveUnsolvable(
          tr("Even without the others, discs {first} to {last} can't all reach their places.", first, last));
    }
    if (job.stopped()) return;
  }
}

}  // namespace

std::unique_ptr<Driver> Hanoi::search(Job& job) const {
  const Task task = restrictTo(task_, 1, TaskAnalysis(task_).active);
  if (!job.best().plan) tryFewerDiscs(task, job);
  if (job.stopped()) return nullptr;

  const std::size_t memory = job.budget().memory / 8 * 7;
  const bool tuned = suitsFourPegSearch(task);
  const auto conclude = [this, &job, tuned](const Outcome& outcome) {
    if (outcome.ending == Ending::found) {
      if (task_.method.empty()) job.offer(outcome.steps, tuned ? "four-peg-search" : "two-way-search");
      job.raiseBound(outcome.steps.size());
    } else if (outcome.ending == Ending::unreachable) {
      job.proveUnsolvable(tr("No position that can be reached from the start is the goal."));
    } else if (outcome.ending == Ending::outOfMemory) {
      job.noteMemoryLimit();
    }
  };
  if (tuned && job.lanes() > 1 && suitsTwoWorkers(task)) return searchFourPegsApart(task, job, memory, conclude);
  conclude(tuned ? searchFourPegs(task, job, memory) : searchAnyRules(task, job, memory));
  return nullptr;
}

}  // namespace stackyard::hanoi
