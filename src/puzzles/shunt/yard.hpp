#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/position.hpp"

namespace stackyard::shunt {

inline constexpr int kMostSidings = 10;
inline constexpr int kMostWagons = 40;

/// The tracks, the wagons' names and the goal. A position has a stack for each siding, from the buffer stop to the
/// open end, and then one for the headshunt, ending at the engine.
struct Yard {
  /// Capacities, in wagons.
  std::vector<int> sidings;
  int headshunt = 0;
  /// By wagon. Wagons with one name are alike: any of them will do where the goal has another.
  std::vector<std::string> names;
  /// For each siding, what it is to hold; nothing where it may hold anything.
  std::vector<std::optional<Stack>> goal;

  /// Also the number of the headshunt's stack.
  [[nodiscard]] int sidingCount() const { return static_cast<int>(sidings.size()); }
  [[nodiscard]] int wagonCount() const { return static_cast<int>(names.size()); }
  [[nodiscard]] bool alike(Item one, Item other) const { return names[one] == names[other]; }
  [[nodiscard]] bool hasAlikeWagons() const;
  /// How many wagons of the row, from the buffer stop, are as the goal of that siding wants them. It must have one.
  [[nodiscard]] int matching(int siding, const Stack& row) const;
  [[nodiscard]] bool isGoal(const Position& position) const;

  struct Loads {
    int least = 0;
    int most = 0;
  };
  /// What the engine may leave a siding with, having coupled a row of that many wagons there.
  [[nodiscard]] Loads loadsAfter(int siding, int row) const {
    return {.least = row > sidings[siding] ? row - sidings[siding] : 0, .most = row < headshunt ? row : headshunt};
  }
  [[nodiscard]] Loads loadsAfter(int siding, const Position& position) const {
    return loadsAfter(siding, static_cast<int>(position[siding].size() + position.back().size()));
  }
};

/// The engine couples up in the siding and draws back `load` wagons, which must be within `Yard::loadsAfter`.
/// Gives the move in full; its item is unstated if no wagon changes track.
Move visit(Position& position, int siding, int load);

/// A position that meets the goal, if the wagons that it doesn't name fit into the sidings that may hold anything.
std::optional<Position> sampleGoal(const Yard& yard);

}  // namespace stackyard::shunt
