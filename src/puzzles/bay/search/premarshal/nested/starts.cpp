#include "puzzles/bay/search/premarshal/nested/starts.hpp"

#include <algorithm>
#include <numeric>

#include "puzzles/bay/search/premarshal/state.hpp"

namespace stackyard::bay::marshal {
namespace {

std::vector<int> wellPlacedHeights(const Task& task) {
  State state(task);
  state.fixWellPlaced();
  std::vector<int> heights(task.stacks);
  for (int stack = 0; stack < task.stacks; ++stack) heights[stack] = state.fixed(stack);
  return heights;
}

}  // namespace

bool Starts::suit(const Task& task) {
  constexpr int kMostChoices = 1 << 18;
  if (task.exact() || task.hasZoneMinimum || task.stacks > kByteLanes || task.tiers > Piles::kMostTiers ||
      task.containers > kMostLevels || task.stacks * task.tiers > INT8_MAX) {
    return false;
  }
  // In a tall and narrow bay most containers are parked several times, which the relaxed rules don't see.
  if (2 * task.containers > 3 * task.stacks * task.stacks) return false;
  int choices = 1;
  for (const int height : wellPlacedHeights(task)) choices = std::min(choices * (height + 1), kMostChoices);
  return choices < kMostChoices;
}

Starts::Starts(const Task& task)
    : task_(task), levelOfRank_(task.ranks + 1), wellPlaced_(wellPlacedHeights(task)), badFrom_(task.stacks + 1) {
  for (const auto& stack : task.start) {
    for (const Rank rank : stack) ++levelOfRank_[rank];
  }
  std::partial_sum(levelOfRank_.begin(), levelOfRank_.end(), levelOfRank_.begin());
  for (int bit = 1; bit <= task.containers; ++bit) {
    levelOfBit_[bit] = static_cast<std::int8_t>(*std::ranges::lower_bound(levelOfRank_, bit));
  }
  for (int stack = task.stacks - 1; stack >= 0; --stack) {
    badFrom_[stack] = badFrom_[stack + 1] + static_cast<int>(task.start[stack].size()) - wellPlaced_[stack];
  }
  unkept_ = stateFor(ByteVector{}, piles_);
}

int Starts::capOf(int stack, int kept) const {
  if (kept == task_.tiers) return 0;
  return levelOfRank_[kept == 0 ? task_.highest[stack] : task_.start[stack][kept - 1]];
}

PackedState Starts::stateFor(ByteVector kept, Piles& piles) const {
  PackedState state;
  for (int stack = 0; stack < task_.stacks; ++stack) {
    const int cap = capOf(stack, kept[stack]);
    const int room = task_.tiers - kept[stack];
    state.caps[stack] = static_cast<std::int8_t>(cap);
    state.rooms[stack] = static_cast<std::int8_t>(room);
    state.key = state.key + PackedState::keyOfBase(cap, room);
    state.addSurplus(0, cap, room);
    for (int tier = task_.tiers - room; tier < std::ssize(task_.start[stack]); ++tier) {
      const int level = levelOfRank_[task_.start[stack][tier]];
      piles.push(state, stack, level);
      state.addSurplus(0, level, -1);
    }
  }
  return state;
}

void Starts::list(int moves) {
  if (moves == moves_) return;
  moves_ = moves;
  choices_.clear();
  choose(0, {}, unkept_);
  std::ranges::stable_sort(choices_, {}, &Choice::leaving);
}

/// Keeping a container can only lower surpluses, so a negative one ends the branch. Of `state`, only they are used.
void Starts::choose(int stack, Choice choice, PackedState state) {
  if (stack == task_.stacks) {
    state = stateFor(choice.kept, piles_);
    bound_.read(piles_, state);
    if (bound_.allows(state, moves_ - choice.leaving)) choices_.push_back(choice);
    return;
  }
  choice.leaving += static_cast<int>(task_.start[stack].size());
  for (int kept = 0;; ++kept, --choice.leaving) {
    choice.kept[stack] = static_cast<std::int8_t>(kept);
    if (kept >= task_.immovableTiers() && choice.leaving + badFrom_[stack + 1] <= moves_) {
      choose(stack + 1, choice, state);
    }
    if (kept == wellPlaced_[stack]) return;
    if (!state.addSurplus(levelOfRank_[task_.start[stack][kept]], capOf(stack, kept), kept - task_.tiers)) return;
  }
}

}  // namespace stackyard::bay::marshal
