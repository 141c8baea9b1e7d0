#pragma once

#include <vector>

#include "core/solution.hpp"
#include "puzzles/pile/search/exact.hpp"

namespace stackyard::pile {

/// What is known about places against steps: the best plans found, and the limits proven too small.
class Tradeoff {
 public:
  /// A limit of `elements` never binds. A plan takes `unbuilt` steps plus one for each parking.
  Tradeoff(int elements, int unbuilt) : elements_(elements), unbuilt_(unbuilt) {}

  void add(Schedule schedule);
  void exclude(Limits limits) { excluded_.push_back(limits); }

  /// The plan with the fewest parkings that fits into `places`, or null.
  [[nodiscard]] const Schedule* bestWithin(int places) const;
  /// The plan with the fewest places, or null.
  [[nodiscard]] const Schedule* withFewestPlaces() const { return plans_.empty() ? nullptr : &plans_.front(); }

  [[nodiscard]] int leastPlaces() const;
  [[nodiscard]] int leastParkings(int places) const;
  [[nodiscard]] int leastSteps(int places) const { return unbuilt_ + leastParkings(places); }
  [[nodiscard]] bool placesProven() const { return !plans_.empty() && plans_.front().places == leastPlaces(); }
  /// The fewest steps with that many places are known, or it is known that there is no plan.
  [[nodiscard]] bool stepsProven(int places) const;

  [[nodiscard]] Note table() const;

 private:
  int elements_;
  int unbuilt_;
  /// By rising places and falling parkings.
  std::vector<Schedule> plans_;
  std::vector<Limits> excluded_;
};

}  // namespace stackyard::pile
