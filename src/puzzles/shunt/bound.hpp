#pragma once

#include <algorithm>
#include <optional>

#include "core/text.hpp"
#include "puzzles/shunt/yard.hpp"

namespace stackyard::shunt {

/// The terms of a lower bound on the steps from a position.
struct Bound {
  /// Visits that draw wagons out of a siding, and visits that leave wagons in one.
  int pulls = 0;
  int drops = 0;
  /// Wagons of the goal that don't yet stand against their neighbour or buffer stop. A visit joins one at most.
  int joins = 0;
  /// The engine has no wagons, so its next visit can't make a join.
  bool runsLight = false;

  [[nodiscard]] int steps() const { return std::max(pulls + drops, joins + (runsLight && joins > 0 ? 1 : 0)); }
};

Bound boundFrom(const Yard& yard, const Position& position);

/// Why the goal can't be reached, where counting the room in the yard shows it.
std::optional<Text> lackOfRoom(const Yard& yard, const Position& position);

}  // namespace stackyard::shunt
