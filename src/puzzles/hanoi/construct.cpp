#include "puzzles/hanoi/construct.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "puzzles/hanoi/bounds.hpp"
#include "puzzles/hanoi/plans/constructions.hpp"
#include "puzzles/hanoi/plans/gate_routes.hpp"
#include "puzzles/hanoi/plans/nested_plan.hpp"
#include "puzzles/hanoi/search_estimate.hpp"

namespace stackyard::hanoi {
namespace {

struct Construction {
  std::string_view method;
  PlanPointer (*build)(const TaskAnalysis& analysis);
};

// Of equally short plans the first is taken, so a new construction goes last.
constexpr std::array kConstructions{
    Construction{"relaxed", relaxedPlan},          Construction{"relaxed-piles", relaxedPilesPlan},
    Construction{"bottleneck", bottleneckPlan},    Construction{"overlap", overlapPlan},
    Construction{"classic", classicPlan},          Construction{"frame-stewart", frameStewartPlan},
    Construction{"parking", parkingPlan},          Construction{"three-pegs", threePegPlan},
    Construction{"relaxed-sort", relaxedSortPlan}, Construction{"scheduled", scheduledPlan},
    Construction{"gathering", gatheringPlan},      Construction{"gates", gatesPlan},
};

constexpr int kMostDiscsWorthThreePegs = 64;

struct BestConstruction {
  PlanPointer plan;
  std::string_view method;
  Count lowerBound;
  /// The lower bound equals the optimum.
  bool boundIsExact = false;
};

BestConstruction shortestConstruction(const TaskAnalysis& analysis) {
  if (analysis.unsettled.empty()) {
    return {.plan = nestedPlan(analysis.task.start, {}, {}), .method = "none", .boundIsExact = true};
  }
  BestConstruction best{.lowerBound = lowerBound(analysis).steps};
  bool usesMorePegs = GateRoutes::suit(analysis.task.rules, analysis.component);
  for (const auto& [method, build] : kConstructions) {
    // Three pegs take long to build with many discs, and by then any plan that uses more pegs is shorter.
    if (build == threePegPlan && usesMorePegs && analysis.active > kMostDiscsWorthThreePegs) continue;
    PlanPointer plan = build(analysis);
    if (!plan) continue;
    usesMorePegs = usesMorePegs || build == parkingPlan;
    if (build == threePegPlan && isExactOnThreePegs(analysis)) best.lowerBound = plan->length();
    if (!best.plan || plan->length() < best.plan->length()) {
      best.plan = std::move(plan);
      best.method = method;
    }
    best.boundIsExact = best.plan->length() == best.lowerBound;
    if (best.boundIsExact) break;
  }
  return best;
}

/// Null if the method is unknown or doesn't apply.
PlanPointer pinnedPlan(const TaskAnalysis& analysis) {
  const auto construction = std::ranges::find(kConstructions, analysis.task.method, &Construction::method);
  if (analysis.unsettled.empty() && (construction != kConstructions.end() || analysis.task.method == "none")) {
    return nestedPlan(analysis.task.start, {}, {});
  }
  return construction == kConstructions.end() ? nullptr : construction->build(analysis);
}

/// If the start lies on the plan from the task's origin, uses the rest of that plan, and its bound less the steps
/// taken.
void continueFromOrigin(const Task& task, Solution& solution) {
  Task whole = task;
  whole.start = task.origin;
  const TaskAnalysis analysis(whole);
  if (whyUnreachable(analysis)) return;
  const BestConstruction built = shortestConstruction(analysis);
  const std::optional<Count> taken = built.plan ? built.plan->locate(task.start) : std::nullopt;
  if (!taken) return;
  solution.lowerBound = std::max(solution.lowerBound, built.lowerBound - *taken);
  if (solution.plan && solution.plan->length() < built.plan->length() - *taken) return;
  solution.plan = restOf(built.plan, *taken);
  solution.method = built.method;
}

Text remarkOn(const TaskAnalysis& analysis, const Solution& solution) {
  const Rules& rules = analysis.task.rules;
  if (solution.method == "frame-stewart" && rules.isOrdered() && rules.parallel == Parallel::none) {
    return tr(
        "Presumed optimal: no plan shorter than Frame and Stewart's is known, but on five or more pegs that is "
        "only a conjecture.");
  }
  return tr("This plan comes from a construction, and isn't proven shortest.");
}

}  // namespace

Solution constructSolution(const Task& task) {
  const TaskAnalysis analysis(task);
  if (auto reason = whyUnreachable(analysis))
    return {.method = "graph", .unsolvable = true, .remark = *std::move(reason)};

  const BestConstruction built = shortestConstruction(analysis);
  Solution solution{.plan = built.plan, .lowerBound = built.lowerBound, .method = std::string(built.method)};
  if (!task.method.empty() && task.method != built.method) {
    solution.plan = pinnedPlan(analysis);
    solution.method = task.method;
  }
  if (!built.boundIsExact && !task.origin.empty()) continueFromOrigin(task, solution);
  if (solution.status() != Status::feasible) return solution;

  solution.beyondSearch = built.boundIsExact || isBeyondSearch(analysis);
  solution.remark = built.boundIsExact ? tr("The setting method pins this plan; without it there is a shorter one.")
                                       : remarkOn(analysis, solution);
  return solution;
}

void checkMethod(const Task& task) {
  if (task.method.empty()) return;
  const TaskAnalysis analysis(task);
  if (pinnedPlan(analysis)) return;
  std::vector<std::string> methods;
  for (const auto& [method, build] : kConstructions) {
    if (analysis.unsettled.empty() || build(analysis)) methods.emplace_back(method);
  }
  if (methods.empty()) reject("No construction solves this puzzle, so method can't be {given}.", inQuotes(task.method));
  reject("For this puzzle the setting method accepts {values}, not {given}.", anyOf(eachVerbatim(methods)),
         inQuotes(task.method));
}

}  // namespace stackyard::hanoi
