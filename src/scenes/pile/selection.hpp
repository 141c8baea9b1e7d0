#pragma once

#include "puzzles/pile/task.hpp"
#include "scenes/picture.hpp"

namespace stackyard::pile {

inline constexpr double kSelectionStrip = 48;

/// The colours for the arcs that come into the selected element, and for those that leave it.
Colour predecessorColour(const Palette& colours);
Colour successorColour(const Palette& colours);

/// A line for each pile with the element's degrees, predecessors and successors; without one, how to select it.
void describeSelection(Picture& picture, Rect strip, const Task& task, Item element);

/// The element's name on one line, cut short if it is long.
std::string shortName(const Task& task, Item element);
/// "a, b, …"
Text namesOf(const Task& task, std::span<const Item> elements, std::size_t most);

}  // namespace stackyard::pile
