#pragma once

#include <vector>

#include "puzzles/bay/bay_puzzle.hpp"
#include "scenes/key.hpp"
#include "scenes/picture.hpp"

namespace stackyard::bay {

struct Container {
  Item item = kUnstated;
  Rect box;
  Colour colour;
  /// Stands in place of its id, unless it is empty.
  std::string_view caption;
  bool badlyPlaced = false;
  bool due = false;
  bool recedes = false;
};

/// With as much of its priority, id and mark as its size leaves legible.
void drawContainer(Picture& picture, const BayPuzzle& puzzle, const Container& container);
/// Whether a container of that size shows its priority and any id.
bool showsName(const BayPuzzle& puzzle, Item item, Point size);

/// What the badge and the outline mean.
void addMarksToKey(std::vector<KeyEntry>& key, const Palette& colours, bool hasDue);

}  // namespace stackyard::bay
