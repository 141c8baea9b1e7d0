#include "puzzles/bay/search/premarshal/layout_bound.hpp"

#include <algorithm>

namespace stackyard::bay::marshal {

LayoutBound::LayoutBound(const Task& task)
    : task_(task),
      slots_(task.ranks + 1),
      direct_(task.stacks * task.stacks),
      undecided_(task.stacks),
      chainLengths_(task.tiers) {}

bool LayoutBound::allows(const State& state, int moves, int /*effort*/) {
  steps_ = 1 + (state.unfixedCount() / 2) + (task_.stacks * task_.stacks / 16);
  findSlots(state);
  int least = state.unfixedCount();
  closed_.clear();
  for (int stack = 0; stack < task_.stacks; ++stack) {
    if (state.unfixed(stack) == 0) continue;
    closed_.push_back(stack);
    least += countDirectMoves(state, stack);
  }

  // Each pair of closed stacks loses the direct moves of one direction, so at least the fewer of the two. The first
  // stack to open loses all of its direct moves to closed stacks.
  int bothWays = 0;
  int first = closed_.empty() ? 0 : task_.tiers;
  for (const int from : closed_) {
    int surcharge = undecided_[from];
    for (const int to : closed_) {
      const int lighter = std::min(direct(from, to), direct(to, from));
      bothWays += lighter;
      surcharge += direct(from, to) - lighter;
    }
    first = std::min(first, surcharge);
  }
  return least + (bothWays / 2) + first <= moves;
}

void LayoutBound::findSlots(const State& state) {
  std::ranges::fill(slots_, GoalSlots{});
  for (int stack = 0; stack < task_.stacks; ++stack) {
    const std::vector<Rank>& goal = task_.goal[stack];
    for (int tier = state.fixed(stack); tier < static_cast<int>(goal.size()); ++tier) {
      GoalSlots& slots = slots_[goal[tier]];
      slots.stack = slots.count++ == 0 || slots.stack == stack ? stack : -1;
      slots.tier = tier;
      slots.open = slots.open || state.unfixed(stack) == 0;
    }
  }
}

/// Fills in the stack's row of `direct_`. Returns how many of its containers move twice in any order of opening: those
/// whose goal is this stack, and for each other stack those outside the longest sequence that leaves in goal order.
int LayoutBound::countDirectMoves(const State& state, int from) {
  std::fill_n(&direct(from, 0), task_.stacks, 0);
  undecided_[from] = 0;
  int movedTwice = 0;
  for (int tier = state.height(from) - 1; tier >= state.fixed(from); --tier) {
    const GoalSlots& slots = slots_[state.at(from, tier)];
    if (slots.stack == from) {
      ++movedTwice;
    } else if (slots.count > 1) {
      undecided_[from] += slots.open ? 0 : 1;
    } else {
      int length = 1;
      for (int above = tier + 1; above < state.height(from); ++above) {
        const GoalSlots& earlier = slots_[state.at(from, above)];
        if (earlier.count == 1 && earlier.stack == slots.stack && earlier.tier < slots.tier) {
          length = std::max(length, chainLengths_[above] + 1);
        }
      }
      chainLengths_[tier] = length;
      int& longest = direct(from, slots.stack);
      ++(length > longest ? longest : movedTwice);
    }
  }
  return movedTwice;
}

}  // namespace stackyard::bay::marshal
