#include <utility>

#include "puzzles/hanoi/plans/blocks.hpp"
#include "puzzles/hanoi/plans/constructions.hpp"
#include "puzzles/hanoi/plans/nested_plan.hpp"
#include "puzzles/hanoi/plans/towers.hpp"

namespace stackyard::hanoi {
namespace {

/// 0 for a task that isn't a tower's.
int towerPegsOf(const Survey& survey) { return survey.isTower ? freePegsOf(survey) : 0; }

PlanPointer towerPlan(const Survey& survey, Parallel parallel) {
  TransferStore store;
  const Part whole = Towers(store, parallel, survey.active, towerPegsOf(survey))
                         .transfer(survey.active, survey.component, survey.from(), survey.to());
  return nestedPlan(survey.task.start, std::move(store), partsOf(whole));
}

}  // namespace

PlanPointer classicPlan(const Survey& survey) {
  return towerPegsOf(survey) == 3 ? towerPlan(survey, Parallel::none) : nullptr;
}

PlanPointer frameStewartPlan(const Survey& survey) {
  return towerPegsOf(survey) > 3 ? towerPlan(survey, Parallel::none) : nullptr;
}

PlanPointer overlapPlan(const Survey& survey) {
  const Parallel parallel = survey.task.rules.parallel;
  const int fewestPegs = parallel == Parallel::disjoint ? 4 : 3;
  return parallel != Parallel::none && towerPegsOf(survey) >= fewestPegs ? towerPlan(survey, parallel) : nullptr;
}

PlanPointer bottleneckPlan(const Survey& survey) {
  const int pegs = towerPegsOf(survey);
  if (survey.task.rules.rule != Rule::bottleneck || pegs == 0) return nullptr;
  TransferStore store;
  const Part whole{.transfer = Blocks(store, survey.task.rules.tolerance, survey.active, pegs).tower(survey.active),
                   .pegs = mapPegs({survey.from(), survey.to()}, survey.component)};
  return nestedPlan(survey.task.start, std::move(store), partsOf(whole));
}

}  // namespace stackyard::hanoi
