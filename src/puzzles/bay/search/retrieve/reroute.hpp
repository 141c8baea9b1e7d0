#pragma once

#include <optional>

#include "puzzles/bay/search/retrieve/history.hpp"
#include "puzzles/bay/search/work_slice.hpp"

namespace stackyard::bay::retrieval {

/// Local search after Feillet, Parragh and Tricoire: with every other container's moves held fixed, the best route
/// for one container is a shortest path. Containers are rerouted in turn until none gains.
class Rerouter {
 public:
  Rerouter(const Retrieve& puzzle, WorkSlice& slice) : puzzle_(puzzle), slice_(slice) {}

  /// Sets the plan to improve.
  void adopt(const Relocations& plan);
  [[nodiscard]] bool canImprove() const { return untried_ > 0; }
  /// Runs until the slice is over or no container's route can be shortened, and returns the plan.
  Relocations improve();

 private:
  [[nodiscard]] std::optional<History> reroute(Item item) const;

  const Retrieve& puzzle_;
  WorkSlice& slice_;
  History history_;
  Item next_ = 0;
  /// Containers still to try since the last gain.
  int untried_ = 0;
};

}  // namespace stackyard::bay::retrieval
