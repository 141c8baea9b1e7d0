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

Cost Solution::cost() const { return plan->timedCost().value_or(Cost{resource, plan->length()}); }
Cost Solution::bound() const { return timeBound.value_or(Cost{leastResource, lowerBound}); }

Status Solution::status() const {
  if (!plan) return unsolvable ? Status::unsolvable : Status::unknown;
  return cost() == bound() ? Status::optimal : Status::feasible;
}

bool Solution::settled() const { return beyondSearch || unsolvable || status() == Status::optimal; }

namespace {

/// The plan of `owner`, with the bounds of both and the rest of `latest`.
Solution merged(const Solution& owner, const Solution& other, const Solution& latest) {
  Solution result = latest;
  result.plan = owner.plan;
  result.method = owner.method;
  if (owner.plan) result.resource = owner.resource;
  // A bound holds for plans with less of the resource, but not for those with more.
  const auto boundOf = [&result](const Solution& source) {
    return !source.resource || source.resource >= result.resource ? source.lowerBound : Count(0);
  };
  result.lowerBound = std::max(boundOf(owner), boundOf(other));
  result.leastResource = std::max(owner.leastResource, other.leastResource);
  result.timeBound = std::max(owner.timeBound, other.timeBound);
  // A remark such as "presumed optimal" is about one plan, and is outdated by a proof.
  const Solution& author = owner.beats(latest) || latest.status() != result.status() ? owner : latest;
  result.remark = author.status() == result.status() ? author.remark : Text();
  return result;
}

Text timedStanding(const Solution& solution, const Noun& stepNoun) {
  const Cost& bound = *solution.timeBound;
  const Text least = timeInWords(timeOf(bound));
  if (!solution.plan) return tr("No plan found; none takes less than {time}", least);
  const Text cost = timedCostInWords(*solution.plan, stepNoun);
  if (solution.status() == Status::optimal) {
    return bound.resource ? tr("Best possible: {result}", cost) : tr("Quickest possible: {result}", cost);
  }
  if (!bound.resource) return tr("Best found: {result}; none takes less than {time}", cost, least);
  return bound.resource == solution.cost().resource
             ? tr("Best found: {result}; none leaves fewer, but one may be quicker", cost)
             : tr("Best found: {result}; none leaves fewer than {bound}", cost, readable(*bound.resource));
}

}  // namespace

Text timedCostInWords(const Plan& plan, const Noun& stepNoun) {
  const Text time = timeInWords(craneTimeOf(plan));
  if (const std::optional<int> left = plan.timedCost()->resource) {
    return trn("{count} blocker left after {time}", "{count} blockers left after {time}", *left, time);
  }
  return tr("{time} in {steps}", time, counted(plan.length(), stepNoun));
}

Solution reassessed(const Solution& held, const Solution& known) { return merged(held, known, known); }

Solution combined(const Solution& earlier, const Solution& later) {
  return earlier.plan && !later.beats(earlier) ? merged(earlier, later, later) : merged(later, earlier, later);
}

Text standing(const Solution& solution, const Noun& stepNoun, const Text& length) {
  if (solution.status() == Status::optimal) return tr("Shortest possible: {steps}", length);
  return tr("Best found: {steps}; none has fewer than {bound}", length, counted(solution.lowerBound, stepNoun));
}

Text standing(const Solution& solution, const Noun& stepNoun) {
  if (solution.timeBound && !solution.unsolvable) return timedStanding(solution, stepNoun);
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
