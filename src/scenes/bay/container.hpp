#pragma once

#include "puzzles/bay/bay_puzzle.hpp"
#include "scenes/picture.hpp"

namespace stackyard::bay {

struct Container {
  Item item = kUnstated;
  Rect box;
  bool badlyPlaced = false;
  bool due = false;
  bool recedes = false;
};

/// With as much of its priority, id and mark as its size leaves legible.
void drawContainer(Picture& picture, const BayPuzzle& puzzle, const Container& container);

}  // namespace stackyard::bay
