#include "core/solution.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"

namespace stackyard {

std::string_view nameOf(Status status) {
  constexpr std::array kNames{"optimal", "feasible", "unsolvable", "unknown"};
  return kNames[std::to_underlying(status)];
}

Status Solution::status() const {
  if (!plan) return unsolvable ? Status::unsolvable : Status::unknown;
  return cost() == bound() ? Status::optimal : Status::feasible;
}

bool Solution::settled() const { return beyondSearch || unsolvable || status() == Status::optimal; }

Solution combined(const Solution& earlier, const Solution& later) {
  const bool keepsEarlier = earlier.beats(later);
  Solution best = keepsEarlier ? earlier : later;
  const Solution& other = keepsEarlier ? later : earlier;
  const Status before = best.status();
  // A bound holds for plans with less of the resource, but not for those with more.
  if (other.resource >= best.resource) best.lowerBound = std::max(best.lowerBound, other.lowerBound);
  best.leastResource = std::max(best.leastResource, other.leastResource);
  // A remark such as "presumed optimal" is outdated by a proof.
  if (best.status() != before) best.remark = {};
  return best;
}

Text standing(const Solution& solution, const Noun& stepNoun) {
  switch (solution.status()) {
    case Status::optimal:
      return tr("Shortest possible: {steps}", counted(solution.lowerBound, stepNoun));
    case Status::feasible:
      return tr("Best found: {steps}; none has fewer than {bound}", counted(solution.plan->length(), stepNoun),
                readable(solution.lowerBound));
    case Status::unsolvable:
      return tr("No plan can reach the goal");
    case Status::unknown:
      break;
  }
  return tr("No plan found; none has fewer than {steps}", counted(solution.lowerBound, stepNoun));
}

}  // namespace stackyard
