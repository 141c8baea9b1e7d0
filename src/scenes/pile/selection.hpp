#pragma once

#include "puzzles/pile/task.hpp"
#include "scenes/picture.hpp"

namespace stackyard::pile {

inline constexpr double kSelectionStrip = 48;

inline constexpr Phrase kWhatGraphsAre = phrase("Gs is the start pile as a graph, and Gf the final pile.");
inline constexpr Phrase kWhatArcsMean = phrase("An arrow points to what an element lies on.");

/// The colours for the arcs that come into the selected element, and for those that leave it.
Colour predecessorColour(const Palette& colours);
Colour successorColour(const Palette& colours);

/// A line for each pile with the element's degrees, predecessors and successors; without one, how to read the
/// graphs and, unless the picture is `still`, how to select.
void describeSelection(Picture& picture, Rect strip, const Task& task, Item element, bool still);

/// The element's name on one line, cut short if it is long.
std::string shortName(const Task& task, Item element);
/// "a, b, …"
Text namesOf(const Task& task, std::span<const Item> elements, std::size_t most);

}  // namespace stackyard::pile
