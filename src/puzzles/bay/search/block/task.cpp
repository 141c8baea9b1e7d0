#include "puzzles/bay/search/block/task.hpp"

#include <algorithm>

#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay::block {
namespace {

void readCrane(const CraneModel& crane, Task& task) {
  task.startsInLane = crane.startsInLane();
  task.bayTime = crane.gantry(0, 2) - crane.gantry(0, 1);
  task.bayChange = crane.gantry(0, 1) - task.bayTime;
  for (int from = 0, index = 0; from <= task.rows; ++from) {
    for (int to = 0; to <= task.rows; ++to, ++index) {
      task.emptyTrips[index] = crane.trolley(from, to, false);
      task.loadedTrips[index] = crane.trolley(from, to, true);
    }
  }
  for (int tier = 1; tier <= task.tiers; ++tier) {
    task.pickUp[tier] = crane.pickUp(tier);
    task.setDown[tier] = crane.setDown(tier);
  }
  task.setDownInLane = crane.setDown(1);
  const int near = std::min(3, task.rows);
  task.typicalMove = std::max(
      kMillisecond, task.rehandling((task.tiers + 2) / 2) + task.emptyTrolley(1, near) + task.loadedTrolley(1, near));
}

void readContainers(const BayPuzzle& puzzle, Task& task) {
  std::vector<bool> taken(task.ranks);
  std::optional<int> size;
  for (int stack = 0; stack < task.stacks; ++stack) {
    task.places.push_back({.bay = puzzle.bayOf(stack), .row = puzzle.rowOf(stack)});
    for (const Item item : puzzle.start()[stack]) {
      task.hasTies = task.hasTies || taken[puzzle.rank(item)];
      taken[puzzle.rank(item)] = true;
      task.priorities[puzzle.rank(item)] = puzzle.priority(item);
      task.mixesSizes = task.mixesSizes || (size && size != puzzle.size(item));
      size = puzzle.size(item);
    }
  }
  task.goal = puzzle.goal().value_or(Position());
  for (Stack& stack : task.goal) {
    for (Item& item : stack) item = puzzle.rank(item);
  }
}

}  // namespace

Task::Task(const BayPuzzle& bay)
    : puzzle(bay),
      sorting(dynamic_cast<const Premarshal*>(&bay)),
      stacks(bay.stackCount()),
      tiers(bay.tiers()),
      bays(bay.bays()),
      rows(bay.rows()),
      ranks(bay.rankCount()),
      containers(itemsIn(bay.start())),
      across(bay.across()),
      restricted(retrieves() && static_cast<const Retrieve&>(bay).restricted()),
      priorities(ranks),
      limit(bay.timeLimit()),
      emptyTrips((rows + 1) * (rows + 1)),
      loadedTrips(emptyTrips),
      pickUp(tiers + 1),
      setDown(tiers + 1, 1) {
  readContainers(bay, *this);
  if (bay.countsTime()) readCrane(*bay.crane(), *this);
}

Cost Task::costOf(Score score) const {
  if (!puzzle.countsTime()) return {.amount = score.amount};
  return {.resource = limit ? std::optional(score.blockersLeft) : std::nullopt, .amount = toMilliseconds(score.amount)};
}

}  // namespace stackyard::bay::block
