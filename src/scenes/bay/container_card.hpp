#pragma once

#include "puzzles/bay/bay_puzzle.hpp"
#include "scenes/picture.hpp"

namespace stackyard::bay {

/// Its size, vessel, port and date, as far as the task has them.
Texts detailsOf(const BayPuzzle& puzzle, Item item);

/// Rings the container in `box`, and tells all about it on a card beside that, inside `window`.
void drawCard(Picture& picture, const BayPuzzle& puzzle, const Position& position, Item item, const Rect& box,
              const Rect& window);

}  // namespace stackyard::bay
