#pragma once

#include "scenes/figures/programs.hpp"

namespace stackyard::figures {

Program pseudocodeOf(const Invocation& whole);

/// The classic or the relaxed plan as a loop, and where that stands.
struct LoopState {
  Texts lines;
  /// From 1.
  int current = 1;
  /// "n = 3"
  Texts variables;
};

/// For the recursion's state at a move, or at its start.
LoopState loopAt(const CallState& state);

}  // namespace stackyard::figures
