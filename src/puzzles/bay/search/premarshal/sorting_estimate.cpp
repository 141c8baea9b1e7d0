#include "puzzles/bay/search/premarshal/sorting_estimate.hpp"

#include <algorithm>
#include <bit>

namespace stackyard::bay::marshal {
namespace {

constexpr int kBands = 4;

/// The sum of `worth` times −log2 `access`. A float's bits are a rough logarithm that is the same on every machine.
template <class Bands>
float costOfAccess(Bands access, Bands worth) {
  using Bits = std::int32_t __attribute__((vector_size(16)));
  const Bits fromOne = std::bit_cast<std::int32_t>(1.0F) - std::bit_cast<Bits>(access);
  const Bands costs = __builtin_convertvector(fromOne, Bands) * worth;
  return ((costs[0] + costs[2]) + (costs[1] + costs[3])) * 0x1p-23F;
}

}  // namespace

SortingEstimate::SortingEstimate(const Task& task, const Weights& weights)
    : task_(task),
      weights_(weights),
      blocking_(task, weights),
      deliveries_(task, weights),
      exposure_(exposures(weights.burial, task.tiers)),
      bandOf_(task.ranks + 1),
      bandsUnder_(task.ranks + 1),
      stackAccess_(task.stacks),
      nextUnfixed_(task.ranks + 1),
      highestUnfixed_(task.ranks + 1) {
  const auto stackfuls = [&](int count) { return static_cast<float>(count) / static_cast<float>(task.tiers); };
  for (int surplus = 0; surplus <= task.stacks * task.tiers; ++surplus) {
    scarcity_.push_back(weights.scarcity * weights.scarcityScale / (weights.scarcityScale + stackfuls(surplus)));
  }
  for (int count = 0; count <= task.tiers; ++count) {
    keptBySkipping_.push_back(1 / (1 + (weights.skip * stackfuls(count))));
    roominess_.push_back(count == 0 ? 0 : weights.anyRoom + stackfuls(count));
  }
  for (int rank = 1; rank <= task.ranks; ++rank) {
    const float scaled = task.urgency[rank] * kBands;
    const float middle = (task.urgency[rank - 1] + task.urgency[rank]) * kBands / 2;
    for (int band = 0; band < kBands; ++band) {
      bandOf_[rank][band] = band == std::min(static_cast<int>(middle), kBands - 1) ? stackfuls(1) : 0;
      bandsUnder_[rank][band] = std::clamp(scaled - static_cast<float>(band), 0.0F, 1.0F);
    }
  }
}

SortingEstimate::Bands SortingEstimate::accessOf(int cap, int room, int unfixed) const {
  return bandsUnder_[cap] * (roominess_[room] * exposure_[unfixed]);
}

SortingEstimate::Bands SortingEstimate::worthOfAccess(Bands demand) const {
  const Bands urgent = Bands{0, 1, 2, 3} * (weights_.urgentAccess / (kBands - 1));
  return weights_.access * (1 + urgent) * demand / (demand + weights_.accessScale);
}

float SortingEstimate::roomCost(int cap, int room) const {
  return -weights_.room * task_.urgency[cap] * roominess_[room];
}

/// Visits the few highest unfixed ranks up to `highest` that could be fixed on a stack with this room. Each gets a
/// weight, which falls with every rank skipped.
template <class Visit>
void SortingEstimate::forEachSuited(const State& state, int stack, int highest, int room, const Visit& visit) const {
  constexpr int kMostRanks = 6;
  if (room == 0) return;
  float worth = roominess_[room];
  int rank = highestUnfixed_[highest];
  for (int tried = 0; tried < kMostRanks && rank >= task_.lowest[stack]; ++tried, rank = highestUnfixed_[rank - 1]) {
    visit(rank, worth);
    if (state.surplus(rank) < room) return;
    worth *= keptBySkipping_[room];
  }
}

float SortingEstimate::evaluate(const State& state) {
  whole_ = Lifted{.cost = blocking_.evaluate(state), .access = Bands{} + weights_.leastAccess};
  for (int stack = 0; stack < task_.stacks; ++stack) {
    stackAccess_[stack] = accessOf(state.cap(stack), state.room(stack), state.unfixed(stack));
    whole_.access += stackAccess_[stack];
    whole_.cost += roomCost(state.cap(stack), state.room(stack));
  }
  int next = task_.ranks + 1;
  for (int rank = task_.ranks; rank > 0; --rank) {
    nextUnfixed_[rank] = static_cast<Rank>(next);
    const int count = state.unfixedOfRank(rank);
    next = count > 0 ? rank : next;
    whole_.cost += static_cast<float>(count) * scarcity_[state.surplus(rank)];
    whole_.demand += static_cast<float>(count) * bandOf_[rank];
  }
  for (int rank = 1, last = 0; rank <= task_.ranks; ++rank) {
    last = state.unfixedOfRank(rank) > 0 ? rank : last;
    highestUnfixed_[rank] = static_cast<Rank>(last);
  }
  deliveries_.reset(state);
  for (int stack = 0; stack < task_.stacks; ++stack) {
    forEachSuited(state, stack, state.cap(stack), state.room(stack),
                  [&](int rank, float worth) { deliveries_.add(rank, stack, state.unfixed(stack), worth); });
  }
  whole_.nearness = deliveries_.total();
  return whole_.cost + costOfAccess(whole_.access, worthOfAccess(whole_.demand)) +
         (deliveries_.worth(state.unfixedCount()) * deliveries_.negativeLog2(whole_.nearness));
}

/// The change in cost, apart from access and blocking, of fixing a container of this rank on the stack; nothing if that
/// would leave a higher rank without a slot.
std::optional<float> SortingEstimate::fixingCost(const State& state, int stack, int rank) const {
  const int cap = state.cap(stack);
  const int room = state.room(stack);
  float cost = roomCost(rank, room - 1) - roomCost(cap, room) - scarcity_[state.surplus(rank)];
  for (int shutOut = nextUnfixed_[rank]; shutOut <= cap; shutOut = nextUnfixed_[shutOut]) {
    const int surplus = state.surplus(shutOut);
    if (surplus < room) return std::nullopt;
    cost += static_cast<float>(state.unfixedOfRank(shutOut)) * (scarcity_[surplus - room] - scarcity_[surplus]);
  }
  return cost;
}

void SortingEstimate::propose(State& state, int index, Shortlist& shortlist) {
  evaluate(state);
  for (int from = 0; from < task_.stacks; ++from) {
    if (state.height(from) == 0) continue;
    Lifted lifted = whole_;
    const bool wasFixed = state.unfixed(from) == 0;
    if (wasFixed) {
      state.unfix(from);
      lifted.cost -= *fixingCost(state, from, state.top(from));
      lifted.demand += bandOf_[state.top(from)];
      lifted.nearness -= deliveries_.inbound(from);
      forEachSuited(state, from, state.cap(from), state.room(from),
                    [&](int rank, float worth) { lifted.nearness += worth * deliveries_.nearness(rank, from, 0); });
    } else {
      lifted.nearness += deliveries_.gainByLifting(from);
    }
    lifted.cost -= blocking_.costOfTop(from);
    lifted.access += accessOf(state.cap(from), state.room(from), state.unfixed(from) - 1) - stackAccess_[from];
    proposeLandings(state, index, from, lifted, shortlist);
    if (wasFixed) state.fix(from);
  }
}

void SortingEstimate::proposeLandings(const State& state, int index, int from, const Lifted& lifted,
                                      Shortlist& shortlist) const {
  const int rank = state.top(from);
  const float urgency = task_.urgency[rank];
  const Bands worth = worthOfAccess(lifted.demand);
  const float deliveryWorth = deliveries_.worth(state.unfixedCount());
  const float buried = 1 - exposure_[1];
  for (int to = 0; to < task_.stacks; ++to) {
    if (to == from || state.freeSlotsIn(to) == 0) continue;
    float estimate =
        lifted.cost + blocking_.costOn(to, urgency) + costOfAccess(lifted.access - (stackAccess_[to] * buried), worth);
    estimate += deliveryWorth * deliveries_.negativeLog2(lifted.nearness - deliveries_.lossByCovering(to));
    bool fixes = false;
    if (const auto cost = state.wouldBeWellPlaced(from, to) ? fixingCost(state, to, rank) : std::nullopt) {
      const Bands access = lifted.access - stackAccess_[to] + accessOf(rank, state.room(to) - 1, 0);
      float nearness = std::max(lifted.nearness - deliveries_.inbound(to) - deliveries_.ofTop(from), 0.0F);
      forEachSuited(state, to, state.unfixedOfRank(rank) > 1 ? rank : rank - 1, state.room(to) - 1,
                    [&](int next, float share) { nearness += share * deliveries_.nearness(next, to, 0); });
      const float fixed = lifted.cost + *cost +
                          (deliveries_.worth(state.unfixedCount() - 1) * deliveries_.negativeLog2(nearness)) +
                          costOfAccess(access, worthOfAccess(lifted.demand - bandOf_[rank]));
      fixes = fixed < estimate || state.unfixedCount() == 1;
      estimate = std::min(estimate, fixed);
    }
    shortlist.offer(estimate, index, from, to, fixes);
  }
}

}  // namespace stackyard::bay::marshal
