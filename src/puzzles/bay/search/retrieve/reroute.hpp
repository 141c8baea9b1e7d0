#pragma once

#include <optional>
#include <vector>

#include "core/position.hpp"
#include "puzzles/bay/search/retrieve/turn.hpp"
#include "puzzles/bay/search/retrieve/yard.hpp"

namespace stackyard::bay::retrieval {

/// Local search after Feillet, Parragh and Tricoire: with every other container's moves held fixed, the best route
/// for one container is a shortest path. Containers are rerouted in turn until none gains.
class Rerouter {
 public:
  Rerouter(const Retrieve& puzzle, Turn& turn) : puzzle_(puzzle), turn_(turn) {}

  /// Takes up a new plan.
  void adopt(const Shifts& plan);
  [[nodiscard]] bool canImprove() const { return untried_ > 0; }
  /// Goes on until the turn is over or no container gains, and gives the plan as it then is.
  Shifts improve();

 private:
  /// Relocations and departures; the latter have no `to`.
  using History = std::vector<Move>;

  [[nodiscard]] std::optional<History> play(const History& moves) const;
  [[nodiscard]] std::optional<History> reroute(Item item) const;

  const Retrieve& puzzle_;
  Turn& turn_;
  History history_;
  Item next_ = 0;
  /// Containers still to try since the last gain.
  int untried_ = 0;
};

}  // namespace stackyard::bay::retrieval
