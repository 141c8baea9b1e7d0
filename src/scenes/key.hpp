#pragma once

#include <span>
#include <vector>

#include "scenes/picture.hpp"

namespace stackyard {

/// A sample of something in the picture, and what it means.
struct KeyEntry {
  /// From x = 0 rightwards, about y = 0.
  std::vector<Shape> sample;
  Text meaning;
};

/// Cuts a strip off the bottom of `area` that holds the key: one line, or more where the area is narrow.
Rect cutKey(const Picture& picture, Rect& area, std::span<const KeyEntry> entries);
void drawKey(Picture& picture, Rect strip, std::span<const KeyEntry> entries);

}  // namespace stackyard
