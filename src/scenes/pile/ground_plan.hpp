#pragma once

#include <array>
#include <optional>
#include <vector>

#include "scenes/pile/shelving.hpp"

namespace stackyard::pile {

/// Where a picture of a pile problem puts everything.
struct GroundPlan {
  /// One of a position's three lists.
  struct Region {
    /// For drops. Empty if the picture leaves this list out.
    Rect area;
    /// The middle of its name.
    Point caption;
    /// By element for a pile, and in order for the places.
    std::vector<Rect> boxes;
    std::vector<Rect> floors;
  };

  std::array<Region, 3> regions;
  Cell cell;
  /// The height of the middle of an element that is being carried; nothing if it goes straight.
  std::optional<double> cruisingY;
};

/// The start pile's layout and the final pile's.
using Layouts = std::array<FlatLayout, 2>;

/// The start pile, the places and the final pile in a row, or in a column where that is easier to read.
GroundPlan planPiles(const Layouts& layouts, int places, const Rect& area, const Sizing& sizing);
/// One pile alone, as region `list`.
GroundPlan planOnePile(const FlatLayout& layout, int list, const Rect& area, const Sizing& sizing);

}  // namespace stackyard::pile
