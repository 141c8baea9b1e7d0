#pragma once

#include <optional>

#include "core/text.hpp"
#include "puzzles/bay/search/premarshal/state.hpp"

namespace stackyard::bay::marshal {

/// Why the task has no plan, in a sentence; nothing if it has one. This needs no search, at any size.
std::optional<Text> whyUnsolvable(const Task& task);

/// The shortest plan for a bay of two stacks, if there is one. It moves containers in one direction only.
std::optional<Relocations> pour(const Task& task);

/// The start, with the immovable tiers fixed. The task must have a plan.
State initialState(const Task& task);

/// Fixes one more container by the moves that look cheapest, and appends them to `relocations`. Repeating this reaches
/// the goal. Requires three stacks, the immovable tiers fixed, and `canFinish`.
void greedyStep(State& state, Relocations& relocations);

inline int nodesPerGreedyStep(const Task& task) { return 1 + (task.stacks / 8) + (task.containers / 64); }

}  // namespace stackyard::bay::marshal
