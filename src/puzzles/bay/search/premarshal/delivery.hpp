#pragma once

#include "puzzles/bay/search/premarshal/state.hpp"

namespace stackyard::bay::marshal {

/// Where a container stands.
struct Slot {
  int stack = 0;
  int tier = 0;
};

/// Whether the container at `slot` would be buried again by clearing `target`, for lack of space elsewhere.
inline bool needsInterimStack(const State& state, Slot slot, int target) {
  return state.task().tiers - slot.tier - 1 > state.task().freeSlots - state.room(target);
}

/// Moves the unfixed container at `slot` onto the fixed ones of `target` and fixes it, moving only unfixed containers.
/// Always succeeds if no stack's room exceeds the bay's free slots, and either three stacks have room or this is the
/// last unfixed container.
void deliver(State& state, Slot slot, int target, Relocations& relocations);

}  // namespace stackyard::bay::marshal
