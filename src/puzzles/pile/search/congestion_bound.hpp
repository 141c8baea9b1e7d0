#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/pile/task.hpp"

namespace stackyard::pile {

/// A lower bound on the places, from the congestion of an all-pairs routing. Unlike `Conflicts::leastPlaces`, it keeps
/// growing with the size of the pile.
///
/// Draw an arc from x to each element that must have left the start pile when x is built. Any route from a built
/// element to an unbuilt one then passes a parked element. In a strongly connected set of m elements, about m²/4 routes
/// do so when half are built. So the number of places is at least the number of busiest elements that it takes to carry
/// that many routes. Routes are chosen to spread the load, and further rounds of them can raise the bound.
class CongestionBound {
 public:
  CongestionBound(const Task& task, const Position& start);

  /// Routes from one more element to all the others, and gives the work in a job's nodes.
  std::uint64_t advance();
  /// The rounds that are complete, each with a route for every pair.
  [[nodiscard]] int rounds() const { return rounds_; }
  [[nodiscard]] int leastPlaces() const { return leastPlaces_; }

 private:
  void routeFrom(Item source);
  [[nodiscard]] std::uint64_t costAt(Item element) const;
  void endRound();

  const Task& task_;
  /// For each element, what must have left the start pile when it is built.
  std::vector<ElementSet> cleared_;
  /// The largest strongly connected component of the union graph.
  std::vector<Item> component_;
  /// By element, the routes that pass it.
  std::vector<std::uint64_t> loads_;
  std::uint64_t totalLoad_ = 0;
  std::size_t nextSource_ = 0;
  int rounds_ = 0;
  int leastPlaces_ = 0;
};

}  // namespace stackyard::pile
