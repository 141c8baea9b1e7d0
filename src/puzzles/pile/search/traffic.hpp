#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/pile/task.hpp"

namespace stackyard::pile {

/// A lower bound on the places that grows with the pile, where counting round one element doesn't.
///
/// Building x forces some elements off the start pile, building those forces others off, and so on. Such a route from
/// a built element to an unbuilt one passes a parked element. Among m elements that all have routes to each other,
/// about m²/4 routes are cut in this way when half are built. So enough places are needed for the busiest elements to
/// carry that many. The routes are chosen to spread the load, and every round of them improves the bound.
class Traffic {
 public:
  Traffic(const Task& task, const Position& start);

  /// Routes from one more element to all the others, and gives the work in a job's nodes.
  std::uint64_t advance();
  /// The rounds that are complete, each with a route for every pair.
  [[nodiscard]] int rounds() const { return rounds_; }
  [[nodiscard]] int leastPlaces() const { return leastPlaces_; }

 private:
  void routeFrom(Item source);
  [[nodiscard]] std::uint64_t tollAt(Item element) const;
  void endRound();

  const Task& task_;
  /// For each element, what must have left the start pile when it is built.
  std::vector<ElementSet> cleared_;
  /// The largest set of elements that all have routes to each other.
  std::vector<Item> knot_;
  /// By element, the routes that pass it.
  std::vector<std::uint64_t> loads_;
  std::uint64_t totalLoad_ = 0;
  std::size_t nextSource_ = 0;
  int rounds_ = 0;
  int leastPlaces_ = 0;
};

}  // namespace stackyard::pile
