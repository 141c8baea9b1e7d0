#include "puzzles/bay/search/premarshal/builder.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "core/count.hpp"
#include "core/text.hpp"
#include "puzzles/bay/search/premarshal/allotment.hpp"
#include "puzzles/bay/search/premarshal/crane.hpp"

namespace stackyard::bay::marshal {
namespace {

/// A delivery needs a third stack to work with.
constexpr int kWorkingStacks = 3;
/// How many ranks below its cap are considered for each stack.
constexpr int kRanksTried = 12;
/// How many candidates are checked before settling for one that the allotment vouches for.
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

/// Weighs the ways to settle one more container.
class Chooser {
 public:
  explicit Chooser(const State& state)
      : state_(state),
        task_(state.task()),
        working_(stacksWithRoom(state)),
        shallowest_(task_.ranks + 1),
        looseUpTo_(task_.ranks + 1),
        highestLoose_(task_.ranks + 1) {
    std::vector<int> depths(task_.ranks + 1, task_.tiers);
    for (int stack = 0; stack < task_.stacks; ++stack) {
      for (int level = state.settled(stack); level < state.height(stack); ++level) {
        const int rank = state.at(stack, level);
        const int depth = state.height(stack) - 1 - level;
        if (depth >= depths[rank]) continue;
        depths[rank] = depth;
        shallowest_[rank] = {.stack = stack, .level = level};
      }
    }
    for (int rank = 1; rank <= task_.ranks; ++rank) {
      looseUpTo_[rank] = looseUpTo_[rank - 1] + state.looseOfRank(rank);
      highestLoose_[rank] = state.looseOfRank(rank) > 0 ? rank : highestLoose_[rank - 1];
    }
  }

  [[nodiscard]] Candidate choose() const {
    const std::vector<int> allotted = *allot(state_);
    std::vector<Candidate> candidates;
    for (int target = 0; target < task_.stacks; ++target) {
      if (allotted[target] > 0) candidates.push_back(weigh(target, allotted[target]));
    }
    const auto order = [](const Candidate& one) { return std::tuple(one.cost, one.target, one.rank); };
    const Candidate sure = std::ranges::min(candidates, {}, order);
    if (task_.exact()) return sure;

    candidates.clear();
    for (int target = 0; target < task_.stacks; ++target) listCheaper(target, sure.cost, candidates);
    for (int check = 0; check < kMostChecks && !candidates.empty(); ++check) {
      const auto best = std::ranges::min_element(candidates, {}, order);
      if (!task_.floored || leavesWayToFinish(*best)) return *best;
      candidates.erase(best);
    }
    return sure;
  }

 private:
  void listCheaper(int target, float limit, std::vector<Candidate>& candidates) const {
    if (state_.room(target) == 0) return;
    const int inPlace = state_.canSettle(target) ? state_.at(target, state_.settled(target)) : task_.ranks + 1;
    int tried = 0;
    for (int rank = highestLoose_[state_.cap(target)];
         rank >= task_.lowest[target] && (tried < kRanksTried || rank >= inPlace); rank = highestLoose_[rank - 1]) {
      if (tried++ < kRanksTried || rank == inPlace) {
        const Candidate candidate = weigh(target, rank);
        if (candidate.cost < limit) candidates.push_back(candidate);
      }
      // Anything lower would shut this rank out of the stack.
      if (state_.surplus(rank) < state_.room(target)) break;
    }
  }

  [[nodiscard]] Candidate weigh(int target, int rank) const {
    const int level = state_.settled(target);
    const bool inPlace = state_.at(target, level) == rank;
    const Slot slot = inPlace ? Slot{.stack = target, .level = level} : shallowest_[rank];
    int moves = -1;
    if (!inPlace) {
      moves = state_.loose(target) + (slot.stack == target ? 1 : state_.height(slot.stack) - 1 - slot.level);
      if (slot.stack != target && needsPerch(state_, slot, target)) moves += 2;
    }
    auto cost = static_cast<float>(moves);
    if (task_.exact()) {
      cost += static_cast<float>(level);
    } else {
      const int skipped = looseUpTo_[state_.cap(target)] - looseUpTo_[rank];
      cost += 3 * static_cast<float>(skipped * (state_.room(target) - 1)) / static_cast<float>(task_.containers);
    }
    // The last working stacks are filled to the top only when nothing else is left.
    constexpr float kLastResort = 1e4;
    if (working_ <= kWorkingStacks && state_.room(target) == 1) cost += kLastResort;
    return {.cost = cost, .target = target, .rank = rank, .slot = slot};
  }

  [[nodiscard]] bool leavesWayToFinish(const Candidate& candidate) const {
    return allot(state_, {.stack = candidate.target, .rank = candidate.rank}).has_value();
  }

  const State& state_;
  const Task& task_;
  int working_;
  /// By rank, the loose container with the fewest above it.
  std::vector<Slot> shallowest_;
  /// By rank, how many loose containers there are up to it, and the highest rank among them.
  std::vector<int> looseUpTo_;
  std::vector<int> highestLoose_;
};

/// False if a frozen container is wrongly placed, or the goal lacks it.
bool settleFrozen(State& state) {
  for (int stack = 0; stack < state.task().stacks; ++stack) {
    for (int level = 0; level < state.task().frozenLevels(); ++level) {
      if (!state.canSettle(stack)) return false;
      state.settle(stack);
    }
  }
  return true;
}

}  // namespace

std::optional<Shifts> pour(const Task& task) {
  std::optional<Shifts> best;
  for (int from = 0; from < 2; ++from) {
    const int to = 1 - from;
    State state(task);
    state.settleAll();
    Shifts shifts;
    while (state.looseCount() > 0 && state.height(from) > 0 && state.space(to) > 0) {
      state.move(from, to, state.landsWell(from, to));
      shifts.emplace_back(from, to);
    }
    if (state.looseCount() == 0 && (!best || shifts.size() < best->size())) best = shifts;
  }
  return best;
}

std::optional<std::string> findObstacle(const Task& task) {
  State state(task);
  if (!canFinish(state)) return "The zones don't have room for all the containers.";
  if (task.stacks == 1 || task.freeSlots == 0) {
    state.settleAll();
    if (state.looseCount() == 0) return std::nullopt;
    return "No container can move, for no other stack has room.";
  }
  if (task.stacks == 2) {
    if (pour(task)) return std::nullopt;
    return "With two stacks, containers can only be poured from one into the other, and that never reaches the goal.";
  }
  const bool rightlyPlaced = settleFrozen(state);
  if (rightlyPlaced && canFinish(state)) return std::nullopt;
  return concat("With only ", counted(task.freeSlots, "free slot"), ", nothing below tier ", task.frozenLevels() + 1,
                " can ever be lifted, and ",
                rightlyPlaced ? "the other containers can't all be rightly placed on top."
                              : "a container there is badly placed.");
}

State frozenStart(const Task& task) {
  State state(task);
  settleFrozen(state);
  return state;
}

void buildStep(State& state, Shifts& shifts) {
  const int looseAfter = state.looseCount() - 1;
  for (int stack = 0; looseAfter > 0 && stacksWithRoom(state) < kWorkingStacks; ++stack) {
    if (state.room(stack) == 0) state.loosen(stack);
  }
  while (state.looseCount() > looseAfter) {
    const Candidate chosen = Chooser(state).choose();
    deliver(state, chosen.slot, chosen.target, shifts);
  }
}

}  // namespace stackyard::bay::marshal
