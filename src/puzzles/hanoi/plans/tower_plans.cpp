#include <utility>

#include "puzzles/hanoi/plans/blocks.hpp"
#include "puzzles/hanoi/plans/constructions.hpp"
#include "puzzles/hanoi/plans/nested_plan.hpp"
#include "puzzles/hanoi/plans/towers.hpp"

namespace stackyard::hanoi {
namespace {

/// 0 for a task that isn't a tower's.
int towerPegsOf(const TaskAnalysis& analysis) { return analysis.isTower ? freePegsOf(analysis) : 0; }

PlanPointer towerPlan(const TaskAnalysis& analysis, Parallel parallel) {
  TransferStore store;
  const Part whole = Towers(store, parallel, analysis.active, towerPegsOf(analysis))
                         .transfer(analysis.active, analysis.component, analysis.from(), analysis.to());
  return nestedPlan(analysis.task.start, std::move(store), partsOf(whole));
}

}  // namespace

PlanPointer classicPlan(const TaskAnalysis& analysis) {
  return towerPegsOf(analysis) == 3 ? towerPlan(analysis, Parallel::none) : nullptr;
}

PlanPointer frameStewartPlan(const TaskAnalysis& analysis) {
  return towerPegsOf(analysis) > 3 ? towerPlan(analysis, Parallel::none) : nullptr;
}

PlanPointer overlapPlan(const TaskAnalysis& analysis) {
  const Parallel parallel = analysis.task.rules.parallel;
  const int fewestPegs = parallel == Parallel::disjoint ? 4 : 3;
  return parallel != Parallel::none && towerPegsOf(analysis) >= fewestPegs ? towerPlan(analysis, parallel) : nullptr;
}

PlanPointer bottleneckPlan(const TaskAnalysis& analysis) {
  const int pegs = towerPegsOf(analysis);
  if (analysis.task.rules.rule != Rule::bottleneck || pegs == 0) return nullptr;
  TransferStore store;
  const Part whole{
      .transfer = Blocks(store, analysis.task.rules.tolerance, analysis.active, pegs).tower(analysis.active),
      .pegs = mapPegs({analysis.from(), analysis.to()}, analysis.component)};
  return nestedPlan(analysis.task.start, std::move(store), partsOf(whole));
}

}  // namespace stackyard::hanoi
