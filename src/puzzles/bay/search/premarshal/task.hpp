#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/bay/search/shifts.hpp"

namespace stackyard::bay {
class Premarshal;
}

namespace stackyard::bay::marshal {

/// A priority's place among the bay's different ones, from 1. 0 is an empty slot.
using Rank = std::int16_t;
using Stacks = std::vector<std::vector<Rank>>;

/// A pre-marshalling puzzle in the solver's terms, with the tables that all of its states share.
struct Task {
  explicit Task(const Premarshal& puzzle);

  [[nodiscard]] bool exact() const { return !goal.empty(); }

  /// Whether a container may end at a level of a stack, on containers that will take nothing above `cap`.
  [[nodiscard]] bool accepts(int stack, int level, int cap, int rank) const {
    if (exact()) return level < static_cast<int>(goal[stack].size()) && goal[stack][level] == rank;
    return lowest[stack] <= rank && rank <= cap;
  }

  /// A container can be lifted only if the other stacks have room for it and all above it, so in a bay with fewer
  /// free slots than tiers, this many levels never move.
  [[nodiscard]] int frozenLevels() const { return freeSlots < tiers ? tiers - freeSlots : 0; }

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
  /// Whether some zone shuts out the lowest rank. Only then is a state's surplus not the whole truth.
  bool floored = false;
  /// By rank, from 0 to 1: how early such a container should reach its place.
  std::vector<float> urgency;

  /// Random numbers for hashing. Stacks with the same zone and goal have the same key, being interchangeable.
  std::vector<std::uint64_t> stackKeys;
  std::vector<std::uint64_t> levelKeys;
  std::vector<std::uint64_t> rankKeys;
};

}  // namespace stackyard::bay::marshal
