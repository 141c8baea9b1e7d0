#include "puzzles/pile/conflicts.hpp"

#include <algorithm>

namespace stackyard::pile {

std::vector<ElementSet> downThenUp(const Stacking& one, const Stacking& other) {
  std::vector<ElementSet> reached = other.above;
  for (const Item element : one.bottomUp) {
    reached[element].add(element);
    for (const Item support : one.supports[element]) reached[element] |= reached[support];
  }
  return reached;
}

Conflicts::Conflicts(const Task& task)
    : task_(task),
      forced_(task.size()),
      later_(downThenUp(task.start(), task.goal())),
      mutual_(downThenUp(task.goal(), task.start())),
      surelyWaiting_(mutual_),
      perhapsWaiting_(task.goal().above) {
  for (Item element = 0; element < task.size(); ++element) {
    if (task.start().below[element].firstShared(task.goal().below[element]) != kUnstated) forced_.add(element);
    later_[element].remove(element);
    mutual_[element] &= later_[element];
    surelyWaiting_[element] &= task.goal().above[element];
    perhapsWaiting_[element] -= surelyWaiting_[element];
    waitingCounts_.emplace_back(surelyWaiting_[element].size(), task.goal().above[element].size());
  }
}

int Conflicts::leastParkings(const ElementSet& onStart, ElementSet* counted) const {
  ElementSet open = onStart;
  open -= forced_;
  const int inCliques = takeCliques(open);
  if (counted != nullptr) {
    *counted |= onStart;
    *counted -= open;
  }
  return onStart.countShared(forced_) + inCliques + takeCycles(open, counted);
}

/// Finds disjoint sets of elements that all precede each other. All but one of each set must be parked.
int Conflicts::takeCliques(ElementSet& open) const {
  int parkings = 0;
  ElementSet joinable;
  for (const Item seed : open.members()) {
    if (!open.has(seed) || mutual_[seed].firstShared(open) == kUnstated) continue;
    joinable = open;
    for (Item member = seed; member != kUnstated; member = joinable.first()) {
      open.remove(member);
      joinable &= mutual_[member];
      parkings += member == seed ? 0 : 1;
    }
  }
  return parkings;
}

/// The cycle that the path's last element closes, by every short cut along it.
void Conflicts::addCycle(std::span<const Item> path, ElementSet& counted) const {
  const auto lastAfter = [&](Item element) {
    return *std::find_if(path.rbegin(), path.rend(), [&](Item other) { return later_[element].has(other); });
  };
  for (Item element = path.back(); !counted.has(element); element = lastAfter(element)) counted.add(element);
}

/// Counts cycles that share no element, in one depth-first walk.
int Conflicts::takeCycles(ElementSet& open, ElementSet* counted) const {
  int cycles = 0;
  std::vector<Item> path;
  ElementSet onPath(task_.size());
  const auto retreat = [&] {
    const Item last = path.back();
    path.pop_back();
    onPath.remove(last);
    return last;
  };
  while (true) {
    if (!path.empty() && later_[path.back()].firstShared(onPath) != kUnstated) {
      if (counted != nullptr) addCycle(path, *counted);
      const ElementSet& closing = later_[retreat()];
      while (!closing.has(retreat())) {
      }
      ++cycles;
      continue;
    }
    const Item next = path.empty() ? open.first() : later_[path.back()].firstShared(open);
    if (next != kUnstated) {
      open.remove(next);
      onPath.add(next);
      path.push_back(next);
    } else if (path.empty()) {
      return cycles;
    } else {
      retreat();
    }
  }
}

Conflicts::PlacesBound Conflicts::leastPlaces(const ElementSet& removed, const ElementSet& built) const {
  PlacesBound tightest{.places = removed.size() - built.size()};
  for (Item element = 0; element < task_.size(); ++element) {
    const auto [least, most] = waitingCounts_[element];
    if (most <= tightest.places || built.has(element)) continue;
    const int places = least + perhapsWaiting_[element].countShared(removed);
    if (places > tightest.places) tightest = {.places = places, .element = element};
  }
  return tightest;
}

ElementSet Conflicts::waitingFor(Item element, const ElementSet& removed) const {
  ElementSet waiting = perhapsWaiting_[element];
  waiting &= removed;
  return waiting |= surelyWaiting_[element];
}

}  // namespace stackyard::pile
