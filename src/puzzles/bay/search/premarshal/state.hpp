#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "puzzles/bay/search/premarshal/lanes.hpp"
#include "puzzles/bay/search/premarshal/task.hpp"
#include "search/fact_table.hpp"

namespace stackyard::bay::marshal {

/// A bay in which the lowest containers of each stack are *settled*: rightly placed, and meant to stay. The others are
/// *loose*. A stack's *cap* is the highest rank that could settle on it next, and its *room* is how many could.
///
/// For each rank the state keeps the *surplus*: the room of the stacks whose cap reaches that rank, less the loose
/// containers of that rank or above. While one is negative, the bay can't be sorted without lifting a settled
/// container.
class State {
 public:
  /// The task's start, with nothing settled.
  explicit State(const Task& task);

  [[nodiscard]] const Task& task() const { return *task_; }
  [[nodiscard]] int height(int stack) const { return row(kHeights)[stack]; }
  [[nodiscard]] int settled(int stack) const { return row(kSettled)[stack]; }
  [[nodiscard]] int loose(int stack) const { return height(stack) - settled(stack); }
  [[nodiscard]] int room(int stack) const { return task_->tiers - settled(stack); }
  [[nodiscard]] int space(int stack) const { return task_->tiers - height(stack); }
  /// Level −1 holds the top of the stack's zone.
  [[nodiscard]] int at(int stack, int level) const { return row(kCells + level)[stack]; }
  [[nodiscard]] int top(int stack) const { return at(stack, height(stack) - 1); }
  [[nodiscard]] int cap(int stack) const { return at(stack, settled(stack) - 1); }
  [[nodiscard]] int looseCount() const { return looseCount_; }
  [[nodiscard]] int looseOfRank(int rank) const { return numbers_[demandAt_ + rank]; }
  [[nodiscard]] int surplus(int rank) const { return numbers_[surplusAt_ + rank]; }
  /// The highest of the ranks with the least surplus, or 0 if none is negative.
  [[nodiscard]] int scarcestRank() const;
  [[nodiscard]] std::size_t bytes() const;

  // The same for eight stacks from `first` on; those past the last are empty.
  [[nodiscard]] Lanes heights(int first) const { return loadLanes(row(kHeights) + first); }
  [[nodiscard]] Lanes settledHeights(int first) const { return loadLanes(row(kSettled) + first); }
  [[nodiscard]] Lanes level(int first, int level) const { return loadLanes(row(kCells + level) + first); }

  /// Whether the rank is right for the slot just above the stack's settled containers.
  [[nodiscard]] bool fits(int stack, int rank) const { return task_->accepts(stack, settled(stack), cap(stack), rank); }
  /// Whether the stack's lowest loose container is right where it is.
  [[nodiscard]] bool canSettle(int stack) const { return loose(stack) > 0 && fits(stack, at(stack, settled(stack))); }
  /// Whether the top container of `from` would be rightly placed on `to`.
  [[nodiscard]] bool landsWell(int from, int to) const { return loose(to) == 0 && fits(to, top(from)); }

  /// Settles the stack's lowest loose container.
  void settle(int stack) {
    account(stack, -1);
    ++row(kSettled)[stack];
  }
  /// Loosens the stack's highest settled container.
  void loosen(int stack) {
    --row(kSettled)[stack];
    account(stack, 1);
  }
  void settleAll();

  /// The container arrives loose, unless it `settles`.
  void move(int from, int to, bool settles = false) {
    if (loose(from) == 0) loosen(from);
    const int rank = top(from);
    const int level = --row(kHeights)[from];
    row(kCells + level)[from] = 0;
    contents_[from] -= cellKey(level, rank);
    push(to, rank);
    if (settles) settle(to);
  }

  /// The sum of the stacks' own, so it doesn't depend on the order of interchangeable ones.
  [[nodiscard]] Fingerprint fingerprint() const;
  /// What lifting the stack's top container would add to it.
  [[nodiscard]] Fingerprint liftingChange(int from) const {
    const std::uint64_t lifted = cellKey(height(from) - 1, top(from)) + (loose(from) == 0 ? 1 : 0);
    return Fingerprint::of(summary(from) - lifted) - Fingerprint::of(summary(from));
  }
  /// What setting that container down would add.
  [[nodiscard]] Fingerprint landingChange(int from, int to, bool settles) const {
    const std::uint64_t landed = cellKey(height(to), top(from)) + (settles ? 1 : 0);
    return Fingerprint::of(summary(to) + landed) - Fingerprint::of(summary(to));
  }

 private:
  // `numbers_` is one block, so that a copy is quick. It begins with rows that have an entry for each stack:
  //   heights | settled heights | zone tops | level 0 | level 1 | … | loose count by rank | surplus by rank
  static constexpr int kHeights = 0;
  static constexpr int kSettled = 1;
  static constexpr int kCells = 3;

  [[nodiscard]] const std::int16_t* row(int index) const { return numbers_.data() + (index * stride_); }
  std::int16_t* row(int index) { return numbers_.data() + (index * stride_); }

  [[nodiscard]] std::uint64_t cellKey(int level, int rank) const {
    return task_->levelKeys[level] * task_->rankKeys[rank];
  }
  [[nodiscard]] std::uint64_t summary(int stack) const { return contents_[stack] + settled(stack); }

  void push(int stack, int rank) {
    const int level = row(kHeights)[stack]++;
    row(kCells + level)[stack] = static_cast<Rank>(rank);
    contents_[stack] += cellKey(level, rank);
  }

  /// Books the container above the settled ones as loose (1) or no longer so (−1). Settling it shuts the ranks between
  /// it and the cap out of the stack's whole room; for the ranks up to its own, supply and demand fall alike.
  void account(int stack, int change) {
    const int rank = at(stack, settled(stack));
    looseCount_ += change;
    numbers_[demandAt_ + rank] = static_cast<std::int16_t>(looseOfRank(rank) + change);
    if (!task_->exact()) addSurplus(rank, cap(stack), change * room(stack));
  }

  void addSurplus(int above, int upTo, int amount) {
    for (int first = above & -kLanes; first <= upTo; first += kLanes) {
      const Lanes ranks = kLaneIndices + everyLane(first);
      std::int16_t* surpluses = &numbers_[surplusAt_ + first];
      const Lanes inside = (ranks > everyLane(above)) & (ranks <= everyLane(upTo));
      storeLanes(surpluses, loadLanes(surpluses) + (inside & everyLane(amount)));
    }
  }

  const Task* task_;
  int stride_;
  int demandAt_;
  int surplusAt_;
  int looseCount_;
  std::vector<std::int16_t> numbers_;
  std::vector<std::uint64_t> contents_;
};

}  // namespace stackyard::bay::marshal
