#pragma once

#include <optional>
#include <vector>

#include "puzzles/bay/search/premarshal/state.hpp"

namespace stackyard::bay::marshal {

/// The assumption that a container of this rank is the next to be fixed on this stack.
struct Assumption {
  int stack = -1;
  int rank = 0;
};

/// Assigns the unfixed containers to stacks so that the goal is met without moving a fixed one. Returns the rank to fix
/// next on each stack, 0 for none; or nothing if there is no such assignment.
std::optional<std::vector<int>> assignToStacks(const State& state, Assumption assumed = {});

/// Whether `assignToStacks` would succeed. Fast unless `Task::hasZoneMinimum`.
bool canFinish(const State& state);

}  // namespace stackyard::bay::marshal
