#pragma once

#include <vector>

#include "player/moment.hpp"
#include "puzzles/bay/lifts.hpp"

namespace stackyard::bay {

/// How far the crane has got with the lifts of a moment's step.
struct CraneWork {
  CraneWork(const BayPuzzle& puzzle, const Moment& moment);

  // Where in a lift's share of the picture's time it has arrived, taken hold, risen, crossed over and let go.
  static constexpr double kArrived = 0.15;
  static constexpr double kHolds = 0.28;
  static constexpr double kRisen = 0.44;
  static constexpr double kCrossed = 0.7;
  static constexpr double kLetGo = 0.86;

  /// Where the crane is between steps. Row 0 is the lane.
  struct Post {
    int bay = 0;
    int row = 1;
  };

  std::vector<Lift> lifts;
  /// The lift under way, or their number at rest, and how far it has got.
  int current = 0;
  double share = 0;
  Post cameFrom;
  Post endsAt;
  /// In bays from 0; between two while it travels.
  double gantry = 0;

  /// The containers that stand in the block at this instant.
  Position position;
  /// The one on the spreader, and the one that has just been put on a lorry.
  Item load = kUnstated;
  Item delivered = kUnstated;

  [[nodiscard]] bool atRest() const { return current == std::ssize(lifts); }
  /// The lifts whose containers have been set down.
  [[nodiscard]] int finished() const { return current + (share > kLetGo ? 1 : 0); }
};

}  // namespace stackyard::bay
