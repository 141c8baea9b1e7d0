#pragma once

#include <cstdint>
#include <optional>

#include "core/count.hpp"
#include "core/text.hpp"
#include "puzzles/hanoi/task_analysis.hpp"

namespace stackyard::hanoi {

/// Which of the proofs in docs/hanoi.md gives a bound.
enum class BoundKind : std::uint8_t {
  // On single moves
  trips,
  allMove,
  groups,
  classicTower,
  relaxedTower,
  bottleneckTower,
  fourPegTower,
  starTower,
  twiceEachWay,
  // On parallel steps
  simultaneousTower,
  batchTower,
  fewBatches,
  oneLift,
  movesInAStep,
  longestTrip,
};

struct Bound {
  Count steps;
  BoundKind kind = BoundKind::trips;
};

/// Why the goal can't be reached, if the graph alone shows that.
std::optional<Text> whyUnreachable(const TaskAnalysis& analysis);

/// Whether the three-peg construction is optimal for the task, and so a bound itself.
bool isExactOnThreePegs(const TaskAnalysis& analysis);

/// No plan has fewer steps. The proofs are in docs/hanoi.md. There must be no obstruction.
Bound lowerBound(const TaskAnalysis& analysis);

}  // namespace stackyard::hanoi
