// No step brings the goal more than one step nearer, so k + (the distance after k steps) never falls along a plan.
// The first wasted step is where that sum first exceeds the optimum, and bisection finds it.
// Where time counts, the least cost of a plan that begins with those k steps takes the sum's place.
#include "formats/check/waste.hpp"

#include <algorithm>
#include <atomic>
#include <optional>

#include "puzzles/solve.hpp"

namespace stackyard {
namespace {

/// Whether the first `steps` steps include a wasted one, if the solution from there tells.
std::optional<bool> showsWaste(std::size_t steps, const Solution& onward, const Solution& best) {
  if (onward.unsolvable) return true;
  if (best.timeBound ? onward.timeBound > best.timeBound : onward.lowerBound + steps > best.lowerBound) return true;
  if (!onward.plan) return std::nullopt;
  if (best.timeBound ? onward.cost() == best.timeBound : onward.plan->length() + steps == best.lowerBound) return false;
  return std::nullopt;
}

Budget shareOf(Budget budget, int parts) {
  budget.seconds /= parts;
  if (budget.work) *budget.work /= parts;
  return budget;
}

}  // namespace

Waste findWaste(const Puzzle& puzzle, const StoredPlan& plan, const Solution& best, const Budget& budget,
                const ProgressListener& onProgress) {
  if (best.status() != Status::optimal) return {.known = plan.size() == 0};
  const Count most = best.timeBound ? plan.length() : std::min(plan.length(), best.lowerBound);
  // The first `sound` steps waste nothing, and the first `wasteful` do, unless there aren't that many.
  std::size_t sound = 0;
  auto wasteful = static_cast<std::size_t>(most.toUint64()) + 1;
  Solution fromSound = best;

  // Searches that end early leave their time to the later ones; nodes are shared out alike on every machine.
  Budget left = budget;
  const auto report = [&](const Solution& /*onward*/, const Progress& progress) {
    if (onProgress) onProgress(best, progress);
  };
  while (wasteful - sound > 1) {
    const std::size_t middle = (sound + wasteful) / 2;
    std::atomic<bool> decided = false;
    Progress used;
    const auto watch = [&](const Solution& onward, const Progress& progress) {
      decided = showsWaste(middle, onward, best).has_value();
      used = progress;
    };
    const auto from = puzzleAfter(puzzle, plan, middle);
    Solution onward = from->construct();
    if (!showsWaste(middle, onward, best)) {
      const int parts = wasteful - sound > 2 ? 2 : 1;
      onward =
          solve(*from, shareOf(left, parts), {.onImprovement = watch, .onProgress = report, .cancelled = &decided});
      left.seconds = std::max(left.seconds - used.seconds, left.seconds / 4);
      if (left.work) *left.work -= std::min(used.nodes, *left.work);
    }
    const auto wasted = showsWaste(middle, onward, best);
    if (!wasted) return {};
    (*wasted ? wasteful : sound) = middle;
    if (!*wasted) fromSound = onward;
  }
  if (wasteful > plan.size()) return {.known = true};
  return {.known = true, .first = wasteful, .better = fromSound.plan->length() > 0 ? fromSound.plan->step(0) : Step()};
}

}  // namespace stackyard
