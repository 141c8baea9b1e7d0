#pragma once

#include "puzzles/hanoi/plans/formula_plan.hpp"
#include "puzzles/hanoi/task_analysis.hpp"

/// Each construction gives a lazy plan for an unsolved task, or null where it doesn't apply.
/// Links name these plans by their settings alone, so none may ever change a move.
namespace stackyard::hanoi {

/// A tower on three pegs of a complete graph, a move at a time.
PlanPointer classicPlan(const TaskAnalysis& analysis);
/// A tower on four or more pegs of a complete graph, a move at a time.
PlanPointer frameStewartPlan(const TaskAnalysis& analysis);
/// A tower on a complete graph, with parallel moves.
PlanPointer overlapPlan(const TaskAnalysis& analysis);
/// A tower on a complete graph under the bottleneck rule.
PlanPointer bottleneckPlan(const TaskAnalysis& analysis);
/// Any two positions on a complete graph under that rule, of which one isn't sorted.
PlanPointer gatheringPlan(const TaskAnalysis& analysis);

/// A tower on three pegs of a complete graph under the relaxed rule.
PlanPointer relaxedPlan(const TaskAnalysis& analysis);
/// The same on four or more pegs.
PlanPointer relaxedPilesPlan(const TaskAnalysis& analysis);
/// Any two positions on a complete graph under the relaxed rule.
PlanPointer relaxedSortPlan(const TaskAnalysis& analysis);

/// Any two sorted positions on pegs that can all be reached from each other. The small discs rest on three of them.
PlanPointer threePegPlan(const TaskAnalysis& analysis);
/// Any two sorted positions on four or more such pegs, where every move can be taken back.
PlanPointer parkingPlan(const TaskAnalysis& analysis);
/// The same on any four such pegs or a longer one-way cycle, and on more pegs where parking leaves four.
PlanPointer gatesPlan(const TaskAnalysis& analysis);

/// Any task with parallel moves for which one of the above is short: that plan, with each move as early as it can be.
PlanPointer scheduledPlan(const TaskAnalysis& analysis);

}  // namespace stackyard::hanoi
