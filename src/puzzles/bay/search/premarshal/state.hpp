#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "puzzles/bay/search/premarshal/task.hpp"
#include "puzzles/bay/search/simd_vector.hpp"
#include "search/transposition_table.hpp"

namespace stackyard::bay::marshal {

/// A bay in which the lowest containers of each stack are *fixed*: well placed, and meant to stay. The others are
/// *unfixed*; they include all badly placed ones. A stack's *cap* is the highest rank that could be fixed on it next,
/// and its *room* is the number of slots above its fixed containers.
///
/// For each rank the state keeps the *surplus* of supply over demand: the room of the stacks whose cap reaches that
/// rank, less the unfixed containers of that rank or above. While one is negative, the bay can't be sorted without
/// moving a fixed container.
class State {
 public:
  /// The task's start, with nothing fixed.
  explicit State(const Task& task);

  [[nodiscard]] const Task& task() const { return *task_; }
  [[nodiscard]] int height(int stack) const { return row(kHeights)[stack]; }
  [[nodiscard]] int fixed(int stack) const { return row(kFixed)[stack]; }
  [[nodiscard]] int unfixed(int stack) const { return height(stack) - fixed(stack); }
  [[nodiscard]] int room(int stack) const { return task_->tiers - fixed(stack); }
  [[nodiscard]] int freeSlotsIn(int stack) const { return task_->tiers - height(stack); }
  /// Tier −1 holds the top of the stack's zone.
  [[nodiscard]] int at(int stack, int tier) const { return row(kCells + tier)[stack]; }
  [[nodiscard]] int top(int stack) const { return at(stack, height(stack) - 1); }
  [[nodiscard]] int cap(int stack) const { return at(stack, fixed(stack) - 1); }
  [[nodiscard]] int unfixedCount() const { return unfixedCount_; }
  [[nodiscard]] int unfixedOfRank(int rank) const { return numbers_[demandAt_ + rank]; }
  [[nodiscard]] int surplus(int rank) const { return numbers_[surplusAt_ + rank]; }
  /// The highest of the ranks with the least surplus, or 0 if none is negative.
  [[nodiscard]] int scarcestRank() const;
  [[nodiscard]] std::size_t bytes() const;

  // The same for eight stacks from `first` on; those past the last are empty.
  [[nodiscard]] SimdVector heights(int first) const { return loadVector(row(kHeights) + first); }
  [[nodiscard]] SimdVector fixedHeights(int first) const { return loadVector(row(kFixed) + first); }
  [[nodiscard]] SimdVector tier(int first, int tier) const { return loadVector(row(kCells + tier) + first); }

  /// Whether the rank is right for the slot just above the stack's fixed containers.
  [[nodiscard]] bool fits(int stack, int rank) const { return task_->accepts(stack, fixed(stack), cap(stack), rank); }
  /// Whether the stack's lowest unfixed container is right where it is.
  [[nodiscard]] bool canFix(int stack) const { return unfixed(stack) > 0 && fits(stack, at(stack, fixed(stack))); }
  /// Whether the top container of `from` would be well placed on `to`.
  [[nodiscard]] bool wouldBeWellPlaced(int from, int to) const { return unfixed(to) == 0 && fits(to, top(from)); }

  /// Fixes the stack's lowest unfixed container.
  void fix(int stack) {
    account(stack, -1);
    ++row(kFixed)[stack];
  }
  /// Unfixes the stack's highest fixed container.
  void unfix(int stack) {
    --row(kFixed)[stack];
    account(stack, 1);
  }
  void fixWellPlaced();

  /// The container arrives unfixed, unless `fixes` is set.
  void move(int from, int to, bool fixes = false) {
    if (unfixed(from) == 0) unfix(from);
    const int rank = top(from);
    const int tier = --row(kHeights)[from];
    row(kCells + tier)[from] = 0;
    contents_[from] -= cellKey(tier, rank);
    push(to, rank);
    if (fixes) fix(to);
  }

  /// The sum of the stacks' fingerprints, so it doesn't depend on the order of interchangeable stacks.
  [[nodiscard]] Fingerprint fingerprint() const;
  /// What lifting the stack's top container would add to it.
  [[nodiscard]] Fingerprint liftingChange(int from) const {
    const std::uint64_t lifted = cellKey(height(from) - 1, top(from)) + (unfixed(from) == 0 ? 1 : 0);
    return Fingerprint::of(summary(from) - lifted) - Fingerprint::of(summary(from));
  }
  /// What setting that container down would add.
  [[nodiscard]] Fingerprint landingChange(int from, int to, bool fixes) const {
    const std::uint64_t landed = cellKey(height(to), top(from)) + (fixes ? 1 : 0);
    return Fingerprint::of(summary(to) + landed) - Fingerprint::of(summary(to));
  }

 private:
  // `numbers_` is one block, so that a copy is quick. It begins with rows that have an entry for each stack:
  //   heights | fixed heights | zone tops | tier 0 | tier 1 | … | unfixed count by rank | surplus by rank
  static constexpr int kHeights = 0;
  static constexpr int kFixed = 1;
  static constexpr int kCells = 3;

  [[nodiscard]] const std::int16_t* row(int index) const { return numbers_.data() + (index * stride_); }
  std::int16_t* row(int index) { return numbers_.data() + (index * stride_); }

  [[nodiscard]] std::uint64_t cellKey(int tier, int rank) const {
    return task_->tierKeys[tier] * task_->rankKeys[rank];
  }
  [[nodiscard]] std::uint64_t summary(int stack) const { return contents_[stack] + fixed(stack); }

  void push(int stack, int rank) {
    const int tier = row(kHeights)[stack]++;
    row(kCells + tier)[stack] = static_cast<Rank>(rank);
    contents_[stack] += cellKey(tier, rank);
  }

  /// Updates the counts when the container above the fixed ones is unfixed (1) or fixed (−1). Fixing it takes the
  /// stack's room from the ranks between its own and the cap; for the ranks up to its own, supply and demand fall
  /// equally.
  void account(int stack, int change) {
    const int rank = at(stack, fixed(stack));
    unfixedCount_ += change;
    numbers_[demandAt_ + rank] = static_cast<std::int16_t>(unfixedOfRank(rank) + change);
    if (!task_->exact()) addSurplus(rank, cap(stack), change * room(stack));
  }

  void addSurplus(int above, int upTo, int amount) {
    for (int first = above & -kLanes; first <= upTo; first += kLanes) {
      const SimdVector ranks = kLaneIndices + broadcast(first);
      std::int16_t* surpluses = &numbers_[surplusAt_ + first];
      const SimdVector inside = (ranks > broadcast(above)) & (ranks <= broadcast(upTo));
      storeVector(surpluses, loadVector(surpluses) + (inside & broadcast(amount)));
    }
  }

  const Task* task_;
  int stride_;
  int demandAt_;
  int surplusAt_;
  int unfixedCount_;
  std::vector<std::int16_t> numbers_;
  std::vector<std::uint64_t> contents_;
};

}  // namespace stackyard::bay::marshal
