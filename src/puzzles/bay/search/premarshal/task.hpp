#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/bay/search/relocation.hpp"

namespace stackyard::bay {
class Premarshal;
}

namespace stackyard::bay::marshal {

/// The index of a priority among the bay's distinct ones, from 1. 0 is an empty slot.
using Rank = std::int16_t;
using Stacks = std::vector<std::vector<Rank>>;

/// A pre-marshalling puzzle in the solver's terms, with the tables that all of its states share.
struct Task {
  explicit Task(const Premarshal& puzzle);

  [[nodiscard]] bool exact() const { return !goal.empty(); }

  /// Whether a container may end at a tier of a stack, on containers that will take nothing above `cap`.
  [[nodiscard]] bool accepts(int stack, int tier, int cap, int rank) const {
    if (exact()) return tier < static_cast<int>(goal[stack].size()) && goal[stack][tier] == rank;
    return lowest[stack] <= rank && rank <= cap;
  }

  /// A container can be lifted only if the other stacks have room for it and all above it, so in a bay with fewer
  /// free slots than tiers, this many tiers never move.
  [[nodiscard]] int immovableTiers() const { return freeSlots < tiers ? tiers - freeSlots : 0; }

  int stacks = 0;
  int tiers = 0;
  int containers = 0;
  int ranks = 0;
  int freeSlots = 0;
  Stacks start;
  /// Empty unless the goal is an exact layout.
  Stacks goal;
  /// Each stack's zone, both ends included.
  std::vector<Rank> lowest;
  std::vector<Rank> highest;
  /// Whether some zone excludes the lowest rank. Otherwise, non-negative surpluses suffice for `canFinish`.
  bool hasZoneMinimum = false;
  /// By rank, from 0 to 1: how early such a container should reach its place.
  std::vector<float> urgency;

  /// Random numbers for hashing. Stacks with the same zone and goal have the same key, being interchangeable.
  std::vector<std::uint64_t> stackKeys;
  std::vector<std::uint64_t> tierKeys;
  std::vector<std::uint64_t> rankKeys;
};

}  // namespace stackyard::bay::marshal
