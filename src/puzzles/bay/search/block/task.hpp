#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/bay/bay_puzzle.hpp"

namespace stackyard::bay {
class Premarshal;
}

/// The solver for all that makes stacks differ: crane time, bays that containers can't leave, and sizes.
namespace stackyard::bay::block {

/// Only `from` and `to` are stated.
using Moves = std::vector<Move>;
/// Nanoseconds, or moves where the task counts those.
using Amount = std::int64_t;
inline constexpr Amount kEndless = std::numeric_limits<Amount>::max() / 4;

/// A plan's cost. The first part is 0 unless the time is limited.
struct Score {
  int blockersLeft = 0;
  Amount amount = 0;

  auto operator<=>(const Score&) const = default;
};

/// Where the crane is. Row 0 is the lane.
struct Place {
  /// kUnstated before the first lift.
  int bay = kUnstated;
  int row = 0;
};

/// A puzzle in the solver's terms. Counting moves is timing a crane that takes 1 to set a container on a stack, and
/// nothing for the rest.
struct Task {
  /// The puzzle must outlast it.
  explicit Task(const BayPuzzle& bay);

  [[nodiscard]] bool retrieves() const { return sorting == nullptr; }
  [[nodiscard]] Amount gantry(int fromBay, int toBay) const {
    return fromBay == toBay ? 0 : bayChange + (bayTime * std::abs(fromBay - toBay));
  }
  [[nodiscard]] Amount emptyTrolley(int fromRow, int toRow) const { return emptyTrips[(fromRow * (rows + 1)) + toRow]; }
  [[nodiscard]] Amount loadedTrolley(int fromRow, int toRow) const {
    return loadedTrips[(fromRow * (rows + 1)) + toRow];
  }
  [[nodiscard]] Amount emptyTrip(Place from, Place to) const {
    if (from.bay == kUnstated) return startsInLane ? emptyTrolley(0, to.row) : 0;
    return gantry(from.bay, to.bay) + emptyTrolley(from.row, to.row);
  }
  [[nodiscard]] Amount loadedTrip(Place from, Place to) const {
    return gantry(from.bay, to.bay) + loadedTrolley(from.row, to.row);
  }
  /// The trolley's time that moving a blocker aside adds to a retrieval: there and back, and what the new row adds to
  /// its departure. It is never negative.
  [[nodiscard]] Amount detour(int fromRow, int toRow) const {
    return loadedTrolley(fromRow, toRow) + emptyTrolley(toRow, fromRow) + emptyTrolley(0, toRow) +
           loadedTrolley(toRow, 0) - emptyTrolley(0, fromRow) - loadedTrolley(fromRow, 0);
  }
  /// Setting a container down at a tier, and picking it up again.
  [[nodiscard]] Amount rehandling(int tier) const { return setDown[tier] + pickUp[tier]; }
  /// As the job states it.
  [[nodiscard]] Cost costOf(Score score) const;

  const BayPuzzle& puzzle;
  /// The same puzzle, or null for retrieval.
  const Premarshal* sorting = nullptr;
  int stacks = 0;
  int tiers = 0;
  int bays = 0;
  int rows = 0;
  int ranks = 0;
  int containers = 0;
  bool across = true;
  bool restricted = false;
  bool hasTies = false;
  bool mixesSizes = false;
  std::vector<Place> places;
  /// By rank.
  std::vector<Priority> priorities;
  /// Ranks; empty unless the goal is an exact layout.
  Position goal;
  std::optional<Amount> limit;

  bool startsInLane = false;
  Amount bayChange = 0;
  Amount bayTime = 0;
  std::vector<Amount> emptyTrips;
  std::vector<Amount> loadedTrips;
  /// By tier, from 1.
  std::vector<Amount> pickUp;
  std::vector<Amount> setDown;
  Amount setDownInLane = 0;
  /// What an ordinary move costs, as a scale for the heuristics. It is positive.
  Amount typicalMove = 1;
};

}  // namespace stackyard::bay::block
