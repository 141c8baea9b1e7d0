#pragma once

#include "core/crane_state.hpp"
#include "core/position.hpp"

namespace stackyard {

/// An instant of the timeline: all that a picture is a function of.
struct Moment {
  Position before;
  /// The step under way, or at rest the one just taken. Empty at the start, when `before` and `after` are equal.
  Step moves;
  Position after;
  /// How far the step has got; 1 at rest.
  double fraction = 1;
  /// The step before, for pictures whose crane or engine comes from where that one ended.
  Step previous;
  /// Before and after the step, where the puzzle has a crane.
  CraneState crane;
  CraneState craneAfter;
  /// `fraction` is a share of the step's crane time.
  bool trueTime = false;

  static Moment at(const Position& position) { return {.before = position, .after = position}; }

  [[nodiscard]] bool moving() const { return fraction < 1; }
};

}  // namespace stackyard
