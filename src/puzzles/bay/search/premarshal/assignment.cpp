#include "puzzles/bay/search/premarshal/assignment.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace stackyard::bay::marshal {
namespace {

std::vector<int> nextInGoal(const State& state) {
  std::vector<int> next;
  for (int stack = 0; stack < state.task().stacks; ++stack) {
    const std::vector<Rank>& goal = state.task().goal[stack];
    next.push_back(state.fixed(stack) < static_cast<int>(goal.size()) ? goal[state.fixed(stack)] : 0);
  }
  return next;
}

}  // namespace

std::optional<std::vector<int>> assignToStacks(const State& state, Assumption assumed) {
  const Task& task = state.task();
  if (task.exact()) return nextInGoal(state);

  using Keyed = std::pair<int, int>;
  std::vector<Keyed> byCap;
  std::vector<int> rooms;
  for (int stack = 0; stack < task.stacks; ++stack) {
    const bool chosen = stack == assumed.stack;
    rooms.push_back(state.room(stack) - (chosen ? 1 : 0));
    if (rooms.back() > 0) byCap.emplace_back(chosen ? assumed.rank : state.cap(stack), stack);
  }
  std::ranges::sort(byCap);

  // From the highest rank down, assign each container to the eligible stack whose zone has the highest minimum.
  std::vector<int> next(task.stacks);
  std::priority_queue<Keyed> byLowest;
  for (int rank = task.ranks; rank > 0; --rank) {
    for (; !byCap.empty() && byCap.back().first >= rank; byCap.pop_back()) {
      byLowest.emplace(task.lowest[byCap.back().second], byCap.back().second);
    }
    for (int count = state.unfixedOfRank(rank) - (rank == assumed.rank ? 1 : 0); count > 0; --count) {
      while (!byLowest.empty() && byLowest.top().first > rank) byLowest.pop();
      if (byLowest.empty()) return std::nullopt;
      const int stack = byLowest.top().second;
      next[stack] = std::max(next[stack], rank);
      if (--rooms[stack] == 0) byLowest.pop();
    }
  }
  return next;
}

bool canFinish(const State& state) {
  if (state.task().exact()) return true;
  return state.scarcestRank() == 0 && (!state.task().hasZoneMinimum || assignToStacks(state));
}

}  // namespace stackyard::bay::marshal
