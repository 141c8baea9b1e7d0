#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/pile/conflicts.hpp"
#include "puzzles/pile/task.hpp"

namespace stackyard::pile {

/// A position in which nothing can be built without parking first. `built` alone tells it from the others.
struct Stage {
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
  int optional = 0;
  /// The places in use afterwards.
  int parked = 0;
  /// Some way on that needs the fewest places begins with this dig.
  bool harmless = false;
};

/// A whole plan, as the targets of its digs.
struct Schedule {
  std::vector<Item> targets;
  int places = 0;
  int parkings = 0;
};

/// The pile as the searches see it. Building early and parking late never hurt, so a plan is a series of digs.
class Site {
 public:
  Site(const Task& task, const Position& start);

  [[nodiscard]] int size() const { return task_.size(); }
  [[nodiscard]] const Stage& first() const { return first_; }
  [[nodiscard]] static bool isDone(const Stage& stage) { return stage.ready.first() == kUnstated; }

  /// The digs that fit into `places`, less those that would park all that another parks.
  std::vector<Dig> digs(const Stage& stage, int places);
  void dig(Stage& stage, Item target, std::vector<Step>* steps = nullptr);

  int leastParkings(const Stage& stage);
  int leastPlaces(const Stage& stage);

  /// Always digs where the least is in the way. Even a dense pile, on which a beam is slow, gets this plan at once.
  Schedule hastySchedule();
  Schedule scheduleOf(std::vector<Item> targets);
  std::vector<Step> stepsOf(const Schedule& schedule);

  /// The work done since the last call, in a job's nodes.
  std::uint64_t takeWork();

 private:
  void buildAll(Stage& stage, std::vector<Step>* steps);
  void queueIfFree(Stage& stage, Item element);
  void queueUncovered(Stage& stage);
  void findBlockers(const Stage& stage, Item target);
  [[nodiscard]] bool blockersIncludeAnothers() const;
  Dig tryDig(const Stage& stage, Item target);

  const Task& task_;
  Conflicts conflicts_;
  ElementSet everything_;
  Stage first_;
  std::vector<Step> opening_;
  int parkedAtStart_;
  std::uint64_t setOperations_ = 0;

  // Scratch space, kept to spare the allocator.
  std::vector<Item> queue_;
  ElementSet blockers_;
  ElementSet scratch_;
  Stage trial_;
  /// The blockers of the digs kept so far, filed under the lowest of each.
  std::vector<std::vector<ElementSet>> keptBlockers_;
};

}  // namespace stackyard::pile
