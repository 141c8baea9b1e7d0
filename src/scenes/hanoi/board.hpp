#pragma once

#include <optional>

#include "puzzles/hanoi/hanoi.hpp"
#include "scenes/scene.hpp"

/// What every picture of the Tower of Hanoi shares: a row of lettered places, with the allowed arcs below.
namespace stackyard::hanoi {

/// For the figures that only this puzzle has; null for any other.
const Hanoi* towersIn(const Puzzle& puzzle);

/// The peg on which the goal is one ordered tower, if it is that.
std::optional<int> goalPeg(const Hanoi& puzzle);

Colour discColour(const Hanoi& puzzle, Item disc);

/// The height that `drawLegend` needs.
double legendHeight(const Hanoi& puzzle, const Marks& marks);

/// Letters the pegs, which share the strip's width equally, flags the goal peg and draws the arcs.
void drawLegend(Picture& picture, const Rect& strip, const Hanoi& puzzle, const Marks& marks);

}  // namespace stackyard::hanoi
