#pragma once

#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "puzzles/pile/conflicts.hpp"
#include "puzzles/pile/task.hpp"

namespace stackyard::pile {

/// A position in which nothing can be built without parking first. `built` determines the other members.
struct State {
  ElementSet built;
  /// Built or parked.
  ElementSet removed;
  /// Not built, though all their supports are.
  ElementSet ready;
  int parked = 0;
};

/// Digging out a ready element: parking all that lies above it, building it, and then building whatever can be.
struct Dig {
  Item target = kUnstated;
  int parkings = 0;
  /// Those of the parkings that aren't forced.
  int unforced = 0;
  /// The places in use afterwards.
  int parked = 0;
  /// Safe: from this state, a plan with the fewest places starts with this dig.
  bool safe = false;
};

/// A whole plan, as the targets of its digs.
struct Schedule {
  std::vector<Item> targets;
  int places = 0;
  int parkings = 0;

  static auto fields(auto& self) { return std::tie(self.targets, self.places, self.parkings); }
};

/// The pile as the searches see it. Building early and parking late never hurt, so a plan is a series of digs.
class Model {
 public:
  Model(const Task& task, const Position& start);

  [[nodiscard]] int size() const { return task_.size(); }
  [[nodiscard]] const State& first() const { return first_; }
  [[nodiscard]] static bool isDone(const State& state) { return state.ready.first() == kUnstated; }

  /// The digs that fit into `places`, except those whose blockers include all blockers of another.
  std::vector<Dig> digs(const State& state, int places);
  void dig(State& state, Item target, std::vector<Step>* steps = nullptr);

  int leastParkings(const State& state);
  int leastPlaces(const State& state);

  /// Always takes the dig with the fewest blockers. Fast even on a dense pile, where the beam is slow.
  Schedule greedySchedule();
  Schedule scheduleOf(std::vector<Item> targets);
  std::vector<Step> stepsOf(const Schedule& schedule);

  /// The work done since the last call, in a job's nodes.
  std::uint64_t takeWork();

 private:
  void buildAll(State& state, std::vector<Step>* steps);
  void queueIfFree(State& state, Item element);
  void queueUncovered(State& state);
  void findBlockers(const State& state, Item target);
  [[nodiscard]] bool blockersIncludeAnothers() const;
  Dig tryDig(const State& state, Item target);

  const Task& task_;
  Conflicts conflicts_;
  ElementSet everything_;
  State first_;
  std::vector<Step> opening_;
  int parkedAtStart_;
  std::uint64_t setOperations_ = 0;

  // Scratch space, kept to spare the allocator.
  std::vector<Item> queue_;
  ElementSet blockers_;
  ElementSet scratch_;
  State trial_;
  /// The blocker sets of the digs kept so far, indexed by their lowest element.
  std::vector<std::vector<ElementSet>> keptBlockers_;
};

}  // namespace stackyard::pile
