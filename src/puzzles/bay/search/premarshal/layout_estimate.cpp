#include "puzzles/bay/search/premarshal/layout_estimate.hpp"

#include <algorithm>

namespace stackyard::bay::marshal {

LayoutEstimate::LayoutEstimate(const Task& task, const Weights& weights)
    : task_(task), weights_(weights), blocking_(task, weights), deliveries_(task, weights), homes_(task.ranks + 1) {}

void LayoutEstimate::findHomes(const State& state) {
  std::ranges::fill(homes_, Home{});
  for (int stack = 0; stack < task_.stacks; ++stack) {
    const std::vector<Rank>& goal = task_.goal[stack];
    for (int tier = state.fixed(stack); tier < static_cast<int>(goal.size()); ++tier) {
      Home& home = homes_[goal[tier]];
      home = {.stack = home.stack == kNoStack ? stack : kSeveral, .tier = tier};
    }
  }
}

/// A container is sure to move twice if it lies in the stack that it is bound for, or on one that it must end above.
float LayoutEstimate::conflictCost(const State& state, int stack, int tier, int rank) const {
  const Home home = homes_[rank];
  if (home.stack < 0) return 0;
  bool conflict = home.stack == stack;
  for (int below = state.fixed(stack); below < tier; ++below) {
    const Home other = homes_[state.at(stack, below)];
    conflict |= other.stack == home.stack && other.tier < home.tier;
  }
  return conflict ? weights_.scarcity : 0;
}

/// The weight of a delivery: greater the more goal slots lie above it, and 0 above the goal's top.
float LayoutEstimate::worthOfSlot(int stack, int tier) const {
  const int missing = static_cast<int>(task_.goal[stack].size()) - tier;
  return missing <= 0 ? 0 : weights_.anyRoom + (static_cast<float>(missing) / static_cast<float>(task_.tiers));
}

float LayoutEstimate::evaluate(const State& state) {
  findHomes(state);
  deliveries_.reset(state);
  cost_ = blocking_.evaluate(state);
  for (int stack = 0; stack < task_.stacks; ++stack) {
    const int fixed = state.fixed(stack);
    for (int tier = fixed; tier < state.height(stack); ++tier) {
      cost_ += conflictCost(state, stack, tier, state.at(stack, tier));
    }
    const float worth = worthOfSlot(stack, fixed);
    if (worth > 0) deliveries_.add(task_.goal[stack][fixed], stack, state.unfixed(stack), worth);
  }
  return cost_ + (deliveries_.worth(state.unfixedCount()) * deliveries_.negativeLog2(deliveries_.total()));
}

void LayoutEstimate::propose(const State& state, int index, Shortlist& shortlist) {
  evaluate(state);
  const float worth = deliveries_.worth(state.unfixedCount());
  for (int from = 0; from < task_.stacks; ++from) {
    if (state.height(from) == 0) continue;
    const int rank = state.top(from);
    const bool unfixed = state.unfixed(from) > 0;
    const float cost = cost_ - blocking_.costOfTop(from) - conflictCost(state, from, state.height(from) - 1, rank);
    const float nearness =
        deliveries_.total() + (unfixed ? deliveries_.gainByLifting(from) : -deliveries_.inbound(from));
    for (int to = 0; to < task_.stacks; ++to) {
      if (to == from || state.freeSlotsIn(to) == 0) continue;
      const bool fixes = state.wouldBeWellPlaced(from, to);
      float estimate = cost;
      if (fixes) {
        const int tier = state.fixed(to) + 1;
        const float next = worthOfSlot(to, tier);
        const float gained = next > 0 ? next * deliveries_.nearness(task_.goal[to][tier], to, 0) : 0;
        estimate += deliveries_.worth(state.unfixedCount() - 1) *
                    deliveries_.negativeLog2(nearness - deliveries_.inbound(to) + gained);
      } else {
        estimate += blocking_.costOn(to, task_.urgency[rank]) +
                    (worth * deliveries_.negativeLog2(nearness - deliveries_.lossByCovering(to)));
        if (estimate < shortlist.threshold()) estimate += conflictCost(state, to, state.height(to), rank);
      }
      shortlist.offer(estimate, index, from, to, fixes);
    }
  }
}

}  // namespace stackyard::bay::marshal
