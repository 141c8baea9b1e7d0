#pragma once

#include "core/text.hpp"

namespace stackyard::hanoi {

struct Task;

/// What the task's bound rests on before any search.
struct Reasoning {
  /// Otherwise it is a count.
  bool isTheorem = false;
  Text words;
};

/// The task must have a misplaced disc, and no obstruction.
Reasoning reasoningFor(const Task& task);

}  // namespace stackyard::hanoi
