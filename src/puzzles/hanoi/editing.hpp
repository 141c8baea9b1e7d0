#pragma once

#include "puzzles/hanoi/task.hpp"

namespace stackyard::hanoi {

/// The start and the goal stay where they are, as far as the new sizes and rules let them.
Revision changeSettings(const Task& task, const Settings& changes);

/// The disc slides to the legal place on its new peg that is nearest to where it fell.
Revision dragDisc(const Task& task, const Edit& edit);

}  // namespace stackyard::hanoi
