#pragma once

#include <vector>

#include "puzzles/pile/task.hpp"

namespace stackyard::pile {

/// For each element, everything at or above, in `other`, whatever is at or below it in `one`.
std::vector<ElementSet> downThenUp(const Stacking& one, const Stacking& other);

/// Why elements must be parked: the cycles in the union of Gs and the inverse of Gf, and the bounds that they give.
///
/// Say that u precedes w if some x lies under u in Gs and under w in Gf, x being u or w itself if need be.
/// Then u leaves the start pile before w is built, so of any cycle of this relation one element is parked.
class Conflicts {
 public:
  explicit Conflicts(const Task& task);

  /// The elements that lie above one and the same element in both piles. Every plan parks them.
  [[nodiscard]] const ElementSet& forced() const { return forced_; }

  /// How many of the elements still on the start pile any plan parks, at least.
  [[nodiscard]] int leastParkings(const ElementSet& onStart) const;

  struct Squeeze {
    int places = 0;
    /// That many are in use when this element is built; kUnstated if there is none to name.
    Item element = kUnstated;
  };
  /// The places that any plan needs from here on, at least.
  [[nodiscard]] Squeeze leastPlaces(const ElementSet& removed, const ElementSet& built) const;

 private:
  int takeCliques(ElementSet& open) const;
  int takeCycles(ElementSet& open) const;

  const Task& task_;
  ElementSet forced_;
  /// For each element, those that it precedes, and those of them that also precede it.
  std::vector<ElementSet> later_;
  std::vector<ElementSet> rivals_;
  /// For each element, what can only be in a place when it is built, and what is there if it has left the start.
  std::vector<ElementSet> surelyWaiting_;
  std::vector<ElementSet> perhapsWaiting_;
};

}  // namespace stackyard::pile
