#pragma once

#include <vector>

#include "player/moment.hpp"
#include "puzzles/hanoi/hanoi.hpp"

namespace stackyard::hanoi {

/// A disc's place on a peg, counted from the bottom.
struct PegPlace {
  int peg = 0;
  int level = 0;
};

/// Where a disc is at a moment. One that stays put has equal places and a fraction of 1.
struct Flight {
  Item disc = 0;
  PegPlace from;
  PegPlace to;
  /// Discs that fly together cruise at different heights, lane 0 being the lowest.
  int lane = 0;
  double fraction = 1;

  [[nodiscard]] bool airborne() const { return fraction > 0 && fraction < 1; }
  /// The place that it is in or nearest to.
  [[nodiscard]] PegPlace pegPlace() const { return fraction < 0.5 ? from : to; }
};

/// How many lanes to leave room for.
int laneCount(const Hanoi& puzzle);

/// A flight for every disc, such that none passes through another.
std::vector<Flight> flightsAt(const Hanoi& puzzle, const Moment& moment);

}  // namespace stackyard::hanoi
