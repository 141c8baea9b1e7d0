#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "player/attempt.hpp"
#include "player/experiment.hpp"
#include "player/given_list.hpp"

/// What the user is doing with the task. Each state owns what only it needs.
namespace stackyard {

/// The timeline shows the solver's plan.
struct Watching {
  /// Until the user moves along the timeline, each better plan replaces the shown one, at this step.
  std::optional<Count> followedStep;
  bool playsWhenReady = false;
};

/// The timeline shows steps from a link or a checked text.
struct Reviewing {
  GivenList list;
};

struct Playing {
  std::shared_ptr<Attempt> attempt;
  /// An exercise gives no help until it is solved.
  bool exercise = false;
};

struct Experimenting {
  std::shared_ptr<Attempt> attempt;
  std::shared_ptr<Experiment> experiment;
};

/// One side of the task is shown for dragging.
struct Editing {
  Side side = Side::start;
  /// It keeps the timeline, and comes back when the editing ends.
  std::variant<Watching, Reviewing, Playing> paused;
};

using State = std::variant<Watching, Reviewing, Playing, Experimenting, Editing>;

/// The state if it is of that kind, or the one that editing has paused; otherwise null.
template <class Kind, class AnyState>
auto* stateAs(AnyState& state) {
  auto* editing = std::get_if<Editing>(&state);
  return editing != nullptr ? std::get_if<Kind>(&editing->paused) : std::get_if<Kind>(&state);
}

}  // namespace stackyard
