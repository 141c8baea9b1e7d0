#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/puzzle.hpp"
#include "core/stored_plan.hpp"

namespace stackyard {

/// Judges a step, whether it came from a solver, a drag, a link or a pasted list. A legal one is applied to
/// `position`, and what its moves left unstated is filled in. A refused one leaves the position as it was.
/// Given the `crane`, it moves that on too, and holds the step to any limit on the time.
std::optional<Refusal> takeStep(const Puzzle& puzzle, Position& position, std::span<Move> step,
                                CraneState* crane = nullptr);

struct Replay {
  /// The steps before the first illegal one.
  std::shared_ptr<StoredPlan> plan;
  /// Why the next step was refused, if one was.
  std::optional<Refusal> refusal;

  /// Every step was legal and the last position is the goal.
  [[nodiscard]] bool solves() const { return !refusal && plan->reachesGoal(); }
};

/// Takes the steps in turn from the puzzle's start.
Replay replay(const Puzzle& puzzle, std::span<const Step> steps);

}  // namespace stackyard
