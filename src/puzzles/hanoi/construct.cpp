#include "puzzles/hanoi/construct.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/error.hpp"
#include "puzzles/hanoi/bounds.hpp"
#include "puzzles/hanoi/plans/constructions.hpp"
#include "puzzles/hanoi/plans/nested_plan.hpp"
#include "puzzles/hanoi/reach.hpp"

namespace stackyard::hanoi {
namespace {

struct Construction {
  std::string_view method;
  PlanPointer (*build)(const Survey& survey);
};

// Of equally short plans the first is taken, so a new construction goes last.
constexpr std::array kConstructions{
    Construction{"relaxed", relaxedPlan},          Construction{"relaxed-piles", relaxedPilesPlan},
    Construction{"bottleneck", bottleneckPlan},    Construction{"overlap", overlapPlan},
    Construction{"classic", classicPlan},          Construction{"frame-stewart", frameStewartPlan},
    Construction{"parking", parkingPlan},          Construction{"three-pegs", threePegPlan},
    Construction{"relaxed-sort", relaxedSortPlan}, Construction{"scheduled", scheduledPlan},
    Construction{"gathering", gatheringPlan},
};

constexpr int kMostDiscsWorthThreePegs = 64;

struct Built {
  PlanPointer plan;
  std::string_view method;
  Count lowerBound;
  /// No plan is shorter than the bound, and one is as short.
  bool boundIsExact = false;
};

/// Whether the three-peg construction weighs every plan that there is.
bool isExactOnThreePegs(const Survey& survey) {
  const Rules& rules = survey.task.rules;
  const bool oneAtATime = rules.parallel == Parallel::none || rules.parallel == Parallel::disjoint;
  return rules.isOrdered() && oneAtATime && std::popcount(survey.component) == 3;
}

Built shortestConstruction(const Survey& survey) {
  if (survey.unsettled.empty()) {
    return {.plan = nestedPlan(survey.task.start, {}, {}), .method = "none", .boundIsExact = true};
  }
  Built best{.lowerBound = lowerBound(survey)};
  bool parks = false;
  for (const auto& [method, build] : kConstructions) {
    // Three pegs take long to build with many discs, and by then any plan that uses more pegs is shorter.
    if (build == threePegPlan && parks && survey.active > kMostDiscsWorthThreePegs) continue;
    PlanPointer plan = build(survey);
    if (!plan) continue;
    parks = parks || build == parkingPlan;
    if (build == threePegPlan && isExactOnThreePegs(survey)) best.lowerBound = plan->length();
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
PlanPointer pinnedPlan(const Survey& survey) {
  const auto construction = std::ranges::find(kConstructions, survey.task.method, &Construction::method);
  if (survey.unsettled.empty() && (construction != kConstructions.end() || survey.task.method == "none")) {
    return nestedPlan(survey.task.start, {}, {});
  }
  return construction == kConstructions.end() ? nullptr : construction->build(survey);
}

/// A position on the way of the origin's plan can go on with that, and the rest of a shortest plan is shortest.
void continueFromOrigin(const Task& task, Solution& solution) {
  Task whole = task;
  whole.start = task.origin;
  const Survey survey(whole);
  if (obstruction(survey)) return;
  const Built built = shortestConstruction(survey);
  const std::optional<Count> taken = built.plan ? built.plan->locate(task.start) : std::nullopt;
  if (!taken) return;
  solution.lowerBound = std::max(solution.lowerBound, built.lowerBound - *taken);
  if (solution.plan && solution.plan->length() < built.plan->length() - *taken) return;
  solution.plan = restOf(built.plan, *taken);
  solution.method = built.method;
}

std::string remarkOn(const Survey& survey, const Solution& solution) {
  const Rules& rules = survey.task.rules;
  if (solution.method == "frame-stewart" && rules.isOrdered() && rules.parallel == Parallel::none) {
    return "Presumed optimal: no plan shorter than Frame and Stewart's is known, but on five or more pegs that is "
           "only a conjecture.";
  }
  return "This plan comes from a construction, and isn't proven shortest.";
}

}  // namespace

Solution constructSolution(const Task& task) {
  const Survey survey(task);
  if (auto reason = obstruction(survey)) return {.method = "graph", .unsolvable = true, .remark = *std::move(reason)};

  const Built built = shortestConstruction(survey);
  Solution solution{.plan = built.plan, .lowerBound = built.lowerBound, .method = std::string(built.method)};
  if (!task.method.empty() && task.method != built.method) {
    solution.plan = pinnedPlan(survey);
    solution.method = task.method;
  }
  if (!built.boundIsExact && !task.origin.empty()) continueFromOrigin(task, solution);
  if (solution.status() != Status::feasible) return solution;

  solution.beyondSearch = built.boundIsExact || isBeyondSearch(survey);
  solution.remark = built.boundIsExact ? "The setting method pins this plan; without it there is a shorter one."
                                       : remarkOn(survey, solution);
  return solution;
}

void checkMethod(const Task& task) {
  if (task.method.empty()) return;
  const Survey survey(task);
  if (pinnedPlan(survey)) return;
  std::vector<std::string> methods;
  for (const auto& [method, build] : kConstructions) {
    if (survey.unsettled.empty() || build(survey)) methods.emplace_back(method);
  }
  if (methods.empty()) reject("No construction solves this puzzle, so method can't be ", inQuotes(task.method), ".");
  reject("For this puzzle the setting method accepts ", listInWords(methods, "or"), ", not ", inQuotes(task.method),
         ".");
}

}  // namespace stackyard::hanoi
