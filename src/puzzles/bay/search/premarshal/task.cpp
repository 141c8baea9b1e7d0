#include "puzzles/bay/search/premarshal/task.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "puzzles/bay/premarshal.hpp"

namespace stackyard::bay::marshal {
namespace {

Rank rankOf(const Premarshal& puzzle, Item item) { return static_cast<Rank>(puzzle.rank(item) + 1); }

Stacks ranked(const Premarshal& puzzle, const Position& position) {
  Stacks stacks;
  for (const Stack& stack : position) {
    stacks.emplace_back();
    for (const Item item : stack) stacks.back().push_back(rankOf(puzzle, item));
  }
  return stacks;
}

void readZones(const Premarshal& puzzle, Task& task) {
  task.lowest.assign(task.stacks, static_cast<Rank>(task.ranks + 1));
  task.highest.assign(task.stacks, 0);
  for (int stack = 0; stack < task.stacks; ++stack) {
    for (Item item = 0; item < task.containers; ++item) {
      if (!puzzle.allows(stack, item)) continue;
      task.lowest[stack] = std::min(task.lowest[stack], rankOf(puzzle, item));
      task.highest[stack] = std::max(task.highest[stack], rankOf(puzzle, item));
    }
    task.hasZoneMinimum = task.hasZoneMinimum || task.lowest[stack] > 1;
  }
}

/// The deeper a container lies in the end, the more urgent it is.
std::vector<float> urgencies(const Task& task) {
  std::vector<float> counts(task.ranks + 1);
  for (const auto& stack : task.start) {
    for (const Rank rank : stack) ++counts[rank];
  }
  std::vector<float> urgency(task.ranks + 1);
  if (task.exact()) {
    for (const auto& stack : task.goal) {
      int depth = task.tiers;
      for (const Rank rank : stack) urgency[rank] += static_cast<float>(depth--) / static_cast<float>(task.tiers);
    }
  }
  for (int rank = 1; rank <= task.ranks; ++rank) {
    urgency[rank] = task.exact() ? urgency[rank] / counts[rank]
                                 : urgency[rank - 1] + (counts[rank] / static_cast<float>(task.containers));
  }
  return urgency;
}

bool interchangeable(const Task& task, int one, int other) {
  return task.lowest[one] == task.lowest[other] && task.highest[one] == task.highest[other] &&
         (!task.exact() || task.goal[one] == task.goal[other]);
}

void drawKeys(Task& task) {
  Random random(1);
  for (int tier = 0; tier <= task.tiers; ++tier) task.tierKeys.push_back(random.bits() | 1U);
  for (int rank = 0; rank <= task.ranks; ++rank) task.rankKeys.push_back(random.bits());
  for (int stack = 0; stack < task.stacks; ++stack) {
    int twin = 0;
    while (!interchangeable(task, twin, stack)) ++twin;
    task.stackKeys.push_back(twin == stack ? random.bits() : task.stackKeys[twin]);
  }
}

}  // namespace

Task::Task(const Premarshal& puzzle)
    : stacks(puzzle.stackCount()),
      tiers(puzzle.tiers()),
      containers(puzzle.containerCount()),
      ranks(puzzle.rankCount()),
      freeSlots((stacks * tiers) - containers),
      start(ranked(puzzle, puzzle.start())) {
  if (puzzle.goal()) goal = ranked(puzzle, *puzzle.goal());
  readZones(puzzle, *this);
  urgency = urgencies(*this);
  drawKeys(*this);
}

}  // namespace stackyard::bay::marshal
