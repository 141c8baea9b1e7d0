#pragma once

#include "puzzles/pile/task.hpp"
#include "scenes/scene.hpp"

namespace stackyard::pile {

inline constexpr double kToolStrip = 62;

/// Adds to the picture of one pile, whose targets are in place: a new element and a bin in `strip`, and for an element
/// in hand, what dropping it would do.
void drawEditor(Picture& picture, Rect strip, const Task& task, const Marks& marks);

}  // namespace stackyard::pile
