#pragma once

#include <vector>

#include "puzzles/bay/search/premarshal/blocking_cost.hpp"
#include "puzzles/bay/search/premarshal/delivery_cost.hpp"
#include "puzzles/bay/search/shortlist.hpp"

namespace stackyard::bay::marshal {

/// Estimates the remaining moves to an exact layout, from the blocking cost, the containers that must move twice, and
/// the delivery cost. It is no bound.
class LayoutEstimate {
 public:
  LayoutEstimate(const Task& task, const Weights& weights);

  float evaluate(const State& state);
  /// Offers every move from the state, which is number `index` of the beam.
  void propose(const State& state, int index, Shortlist& shortlist);

 private:
  static constexpr int kNoStack = -1;
  static constexpr int kSeveral = -2;

  /// A rank's unfixed slot in the goal, if it has just one.
  struct Home {
    int stack = kNoStack;
    int tier = 0;
  };

  void findHomes(const State& state);
  [[nodiscard]] float conflictCost(const State& state, int stack, int tier, int rank) const;
  [[nodiscard]] float worthOfSlot(int stack, int tier) const;

  const Task& task_;
  Weights weights_;
  BlockingCost blocking_;
  DeliveryCost deliveries_;

  // What the last `evaluate` found.
  float cost_ = 0;
  std::vector<Home> homes_;
};

}  // namespace stackyard::bay::marshal
