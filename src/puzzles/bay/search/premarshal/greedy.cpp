#include "puzzles/bay/search/premarshal/greedy.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "core/count.hpp"
#include "core/text.hpp"
#include "puzzles/bay/search/premarshal/assignment.hpp"
#include "puzzles/bay/search/premarshal/delivery.hpp"

namespace stackyard::bay::marshal {
namespace {

/// A delivery needs a third stack to work with.
constexpr int kWorkingStacks = 3;
/// How many ranks below its cap are considered for each stack.
constexpr int kRanksTried = 12;
/// How many cheaper candidates are checked for feasibility before falling back on the one from `assignToStacks`.
constexpr int kMostChecks = 8;

struct Candidate {
  float cost;
  int target;
  int rank;
  Slot slot;
};

int stacksWithRoom(const State& state) {
  int count = 0;
  for (int stack = 0; stack < state.task().stacks; ++stack) count += state.room(stack) > 0 ? 1 : 0;
  return count;
}

/// Chooses the next container to fix, and its target stack.
class TargetChooser {
 public:
  explicit TargetChooser(const State& state)
      : state_(state),
        task_(state.task()),
        working_(stacksWithRoom(state)),
        shallowest_(task_.ranks + 1),
        unfixedUpTo_(task_.ranks + 1),
        highestUnfixed_(task_.ranks + 1) {
    std::vector<int> depths(task_.ranks + 1, task_.tiers);
    for (int stack = 0; stack < task_.stacks; ++stack) {
      for (int tier = state.fixed(stack); tier < state.height(stack); ++tier) {
        const int rank = state.at(stack, tier);
        const int depth = state.height(stack) - 1 - tier;
        if (depth >= depths[rank]) continue;
        depths[rank] = depth;
        shallowest_[rank] = {.stack = stack, .tier = tier};
      }
    }
    for (int rank = 1; rank <= task_.ranks; ++rank) {
      unfixedUpTo_[rank] = unfixedUpTo_[rank - 1] + state.unfixedOfRank(rank);
      highestUnfixed_[rank] = state.unfixedOfRank(rank) > 0 ? rank : highestUnfixed_[rank - 1];
    }
  }

  [[nodiscard]] Candidate choose() const {
    const std::vector<int> assigned = *assignToStacks(state_);
    std::vector<Candidate> candidates;
    for (int target = 0; target < task_.stacks; ++target) {
      if (assigned[target] > 0) candidates.push_back(weigh(target, assigned[target]));
    }
    const auto order = [](const Candidate& one) { return std::tuple(one.cost, one.target, one.rank); };
    const Candidate sure = std::ranges::min(candidates, {}, order);
    if (task_.exact()) return sure;

    candidates.clear();
    for (int target = 0; target < task_.stacks; ++target) listCheaper(target, sure.cost, candidates);
    for (int check = 0; check < kMostChecks && !candidates.empty(); ++check) {
      const auto best = std::ranges::min_element(candidates, {}, order);
      if (!task_.hasZoneMinimum || leavesWayToFinish(*best)) return *best;
      candidates.erase(best);
    }
    return sure;
  }

 private:
  void listCheaper(int target, float limit, std::vector<Candidate>& candidates) const {
    if (state_.room(target) == 0) return;
    const int inPlace = state_.canFix(target) ? state_.at(target, state_.fixed(target)) : task_.ranks + 1;
    int tried = 0;
    for (int rank = highestUnfixed_[state_.cap(target)];
         rank >= task_.lowest[target] && (tried < kRanksTried || rank >= inPlace); rank = highestUnfixed_[rank - 1]) {
      if (tried++ < kRanksTried || rank == inPlace) {
        const Candidate candidate = weigh(target, rank);
        if (candidate.cost < limit) candidates.push_back(candidate);
      }
      // Fixing a lower rank here would leave too few slots for this one.
      if (state_.surplus(rank) < state_.room(target)) break;
    }
  }

  [[nodiscard]] Candidate weigh(int target, int rank) const {
    const int tier = state_.fixed(target);
    const bool inPlace = state_.at(target, tier) == rank;
    const Slot slot = inPlace ? Slot{.stack = target, .tier = tier} : shallowest_[rank];
    int moves = -1;
    if (!inPlace) {
      moves = state_.unfixed(target) + (slot.stack == target ? 1 : state_.height(slot.stack) - 1 - slot.tier);
      if (slot.stack != target && needsInterimStack(state_, slot, target)) moves += 2;
    }
    auto cost = static_cast<float>(moves);
    if (task_.exact()) {
      cost += static_cast<float>(tier);
    } else {
      const int skipped = unfixedUpTo_[state_.cap(target)] - unfixedUpTo_[rank];
      cost += 3 * static_cast<float>(skipped * (state_.room(target) - 1)) / static_cast<float>(task_.containers);
    }
    // Deliveries need `kWorkingStacks` stacks with room, so fill one of the last of them only as a last resort.
    constexpr float kLastResort = 1e4;
    if (working_ <= kWorkingStacks && state_.room(target) == 1) cost += kLastResort;
    return {.cost = cost, .target = target, .rank = rank, .slot = slot};
  }

  [[nodiscard]] bool leavesWayToFinish(const Candidate& candidate) const {
    return assignToStacks(state_, {.stack = candidate.target, .rank = candidate.rank}).has_value();
  }

  const State& state_;
  const Task& task_;
  int working_;
  /// By rank, the unfixed container with the fewest above it.
  std::vector<Slot> shallowest_;
  /// By rank, how many unfixed containers there are up to it, and the highest rank among them.
  std::vector<int> unfixedUpTo_;
  std::vector<int> highestUnfixed_;
};

/// False if an immovable container is badly placed.
bool fixImmovable(State& state) {
  for (int stack = 0; stack < state.task().stacks; ++stack) {
    for (int tier = 0; tier < state.task().immovableTiers(); ++tier) {
      if (!state.canFix(stack)) return false;
      state.fix(stack);
    }
  }
  return true;
}

}  // namespace

std::optional<Relocations> pour(const Task& task) {
  std::optional<Relocations> best;
  for (int from = 0; from < 2; ++from) {
    const int to = 1 - from;
    State state(task);
    state.fixWellPlaced();
    Relocations relocations;
    while (state.unfixedCount() > 0 && state.height(from) > 0 && state.freeSlotsIn(to) > 0) {
      state.move(from, to, state.wouldBeWellPlaced(from, to));
      relocations.emplace_back(from, to);
    }
    if (state.unfixedCount() == 0 && (!best || relocations.size() < best->size())) best = relocations;
  }
  return best;
}

std::optional<Text> whyUnsolvable(const Task& task) {
  State state(task);
  if (!canFinish(state)) return tr("The zones don't have room for all the containers.");
  if (task.stacks == 1 || task.freeSlots == 0) {
    state.fixWellPlaced();
    if (state.unfixedCount() == 0) return std::nullopt;
    return tr("No container can move, for no other stack has room.");
  }
  if (task.stacks == 2) {
    if (pour(task)) return std::nullopt;
    return tr(
        "With two stacks, containers can only be poured from one into the other, and that never reaches the goal.");
  }
  const bool wellPlaced = fixImmovable(state);
  if (wellPlaced && canFinish(state)) return std::nullopt;
  const Text stuck = trn("With only {count} free slot, nothing below tier {tier} can ever be lifted",
                         "With only {count} free slots, nothing below tier {tier} can ever be lifted", task.freeSlots,
                         task.immovableTiers() + 1);
  // TRANSLATORS: {stuck} is the clause "With only 2 free slots, nothing below tier 3 can ever be lifted".
  return wellPlaced ? tr("{stuck}, and the other containers can't all be rightly placed on top.", stuck)
                    : tr("{stuck}, and a container there is badly placed.", stuck);
}

State initialState(const Task& task) {
  State state(task);
  fixImmovable(state);
  return state;
}

void greedyStep(State& state, Relocations& relocations) {
  const int unfixedAfter = state.unfixedCount() - 1;
  for (int stack = 0; unfixedAfter > 0 && stacksWithRoom(state) < kWorkingStacks; ++stack) {
    if (state.room(stack) == 0) state.unfix(stack);
  }
  while (state.unfixedCount() > unfixedAfter) {
    const Candidate chosen = TargetChooser(state).choose();
    deliver(state, chosen.slot, chosen.target, relocations);
  }
}

}  // namespace stackyard::bay::marshal
