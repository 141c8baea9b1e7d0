#pragma once

#include <span>
#include <utility>
#include <vector>

#include "puzzles/pile/task.hpp"

namespace stackyard::pile {

/// For each element e, the elements that lie above x in `other`, for any x at or below e in `one`, and each such x.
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

  /// How many of the elements still on the start pile any plan parks, at least. It adds the elements that this rests on
  /// to `counted`, if that is given.
  [[nodiscard]] int leastParkings(const ElementSet& onStart, ElementSet* counted = nullptr) const;

  struct PlacesBound {
    int places = 0;
    /// The element at whose building `places` are in use, or kUnstated.
    Item element = kUnstated;
  };
  /// The places that any plan needs from here on, at least.
  [[nodiscard]] PlacesBound leastPlaces(const ElementSet& removed, const ElementSet& built) const;
  /// The elements that are parked when `element` is built, in any plan from here on.
  [[nodiscard]] ElementSet waitingFor(Item element, const ElementSet& removed) const;

 private:
  int takeCliques(ElementSet& open) const;
  void addCycle(std::span<const Item> path, ElementSet& counted) const;
  int takeCycles(ElementSet& open, ElementSet* counted) const;

  const Task& task_;
  ElementSet forced_;
  /// For each element, those that it precedes, and those of them that also precede it.
  std::vector<ElementSet> later_;
  std::vector<ElementSet> mutual_;
  /// For each element e, those that are always parked when e is built, and those that are parked then if they have left
  /// the start pile.
  std::vector<ElementSet> surelyWaiting_;
  std::vector<ElementSet> perhapsWaiting_;
  /// The size of the first, and of both together.
  std::vector<std::pair<int, int>> waitingCounts_;
};

}  // namespace stackyard::pile
