#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "puzzles/bay/search/relocation.hpp"
#include "puzzles/bay/search/retrieve/bay_view.hpp"
#include "search/transposition_table.hpp"

namespace stackyard::bay {
class Retrieve;
}

namespace stackyard::bay::retrieval {

/// A cell of a persistent stack: a container and a link to the cell below, or the ground. Cells are immutable, so
/// positions share them.
struct StackCell {
  /// Of the ranks from the ground up to here.
  Fingerprint fingerprint;
  Top below = 0;
  /// What is left once the stack's next container to leave, and all above it, are gone.
  Top belowEarliest = 0;
  std::int16_t rank = kNever;
  /// The latest rank above that container, or −1 if it is on top.
  std::int16_t latestBlocker = -1;
  std::uint8_t height = 0;
  std::uint8_t stack = 0;
  /// Containers in the stack that lie above an earlier one.
  std::uint8_t blockers = 0;

  [[nodiscard]] bool blocks() const { return latestBlocker >= 0; }
};

/// Allocates the cells of persistent stacks, and applies moves to positions made of them.
class StackStore {
 public:
  explicit StackStore(const Retrieve& puzzle);

  [[nodiscard]] int stacks() const { return static_cast<int>(start_.size()); }
  [[nodiscard]] int tiers() const { return tiers_; }
  [[nodiscard]] bool restricted() const { return restricted_; }
  [[nodiscard]] bool hasTies() const { return hasTies_; }
  void loadStart(BayView bay) const { std::ranges::copy(start_, bay.begin()); }

  /// Valid until the next `put`.
  const StackCell& operator[](Top top) const { return cells_[top & (kMostCells - 1)]; }
  [[nodiscard]] int room(Top top) const { return tiers_ - (*this)[top].height; }

  /// How many stacks the crane may lift from: they come first in a sorted bay.
  [[nodiscard]] int sources(BayView sorted) const {
    const int latest = restricted_ ? earliest(sorted[0]) : kNever - 1;
    int count = 0;
    while (count < stacks() && earliest(sorted[count]) <= latest) ++count;
    return count;
  }

  [[nodiscard]] int blockers(BayView bay) const {
    int count = 0;
    for (const Top top : bay) count += (*this)[top].blockers;
    return count;
  }

  /// The same for any order of the stacks.
  [[nodiscard]] Fingerprint fingerprint(BayView bay) const {
    Fingerprint sum;
    for (const Top top : bay) sum = sum + (*this)[top].fingerprint;
    return sum;
  }

  Top put(Top top, int rank) {
    if (used_ == cells_.size()) grow();
    const StackCell& base = (*this)[top];
    const bool blocks = rank > earliest(top);
    const int roomLeft = room(top) - 1;
    cells_[used_] = {.fingerprint = Fingerprint::of(base.fingerprint.hash + static_cast<unsigned>(rank) + 1),
                     .below = top,
                     .belowEarliest = blocks ? base.belowEarliest : top,
                     .rank = static_cast<std::int16_t>(rank),
                     .latestBlocker = static_cast<std::int16_t>(blocks ? std::max<int>(rank, base.latestBlocker) : -1),
                     .height = static_cast<std::uint8_t>(base.height + 1),
                     .stack = base.stack,
                     .blockers = static_cast<std::uint8_t>(base.blockers + (blocks ? 1 : 0))};
    return topOf(std::min(rank, earliest(top)), roomLeft, used_++);
  }

  /// Retrieves due containers until none is on top.
  void retrieveDue(BayView bay) const {
    for (;;) {
      const Top next = bay.due();
      if (earliest(next) == kNever) return;
      const StackCell& cell = (*this)[next];
      if (!cell.blocks()) {
        bay[cell.stack] = cell.below;
      } else if (!hasTies_ || !retrieveTies(bay, earliest(next))) {
        return;
      }
    }
  }

  /// Takes the top container out of the bay.
  void remove(BayView bay, int stack) const {
    bay[stack] = (*this)[bay[stack]].below;
    if (!(*this)[bay[stack]].blocks() || hasTies_) retrieveDue(bay);
  }

  void relocate(BayView bay, Relocation move) {
    bay[move.to] = put(bay[move.to], (*this)[bay[move.from]].rank);
    remove(bay, move.from);
  }

  /// Frees, at the end of a scope, the cells that were allocated within it.
  class Scratch {
   public:
    explicit Scratch(StackStore& store) : store_(store), used_(store.used_) {}
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { store_.used_ = used_; }

   private:
    StackStore& store_;
    std::uint32_t used_;
  };

 private:
  void grow();
  bool retrieveTies(BayView bay, int rank) const;

  std::vector<StackCell> cells_;
  std::uint32_t used_ = 0;
  std::vector<Top> start_;
  int tiers_;
  bool restricted_;
  bool hasTies_;
};

}  // namespace stackyard::bay::retrieval
