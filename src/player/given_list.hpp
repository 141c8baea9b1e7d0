#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/simulator.hpp"
#include "formats/move_list.hpp"
#include "player/call_trace.hpp"

namespace stackyard {

/// Steps from a link or a checked text, which the timeline shows in place of the solver's.
struct GivenList {
  Replay replayed;
  /// The step that `replayed.refusal` is about.
  Step illegal;
  /// Counted from 1.
  std::optional<Count> firstWasted;
  /// Nobody may be credited with it.
  bool bySolver = false;
  /// The calls of the program that made it, if they were traced, and the page's number for that run.
  std::shared_ptr<const CallTrace> calls;
  int run = 0;

  /// The first wasted step if it is the next after that many, or else nothing.
  [[nodiscard]] Step wastedAfter(const Count& steps) const {
    return firstWasted == steps + 1 ? replayed.plan->step(steps) : Step();
  }

  /// As the `plan` setting, the illegal step included.
  [[nodiscard]] std::string packed(const Puzzle& puzzle) const {
    ListReplay list{.plan = replayed.plan};
    if (replayed.refusal) list.illegal = {.step = illegal};
    return packPlan(puzzle, list);
  }
};

inline GivenList judgeList(const Puzzle& puzzle, std::span<const Step> steps) {
  GivenList list{.replayed = replay(puzzle, steps)};
  if (list.replayed.refusal) list.illegal = steps[list.replayed.plan->size()];
  return list;
}

}  // namespace stackyard
