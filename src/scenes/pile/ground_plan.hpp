#pragma once

#include <array>
#include <span>
#include <vector>

#include "scenes/pile/shelving.hpp"

namespace stackyard::pile {

/// For the start pile, the places and the final pile: the band of the picture that each stands in, from the top.
/// kUnstated leaves it out.
using Arrangement = std::array<int, 3>;

inline constexpr Arrangement kInARow{0, 0, 0};
inline constexpr Arrangement kPlacesBelow{0, 1, 0};
inline constexpr Arrangement kInAColumn{0, 1, 2};
inline constexpr Arrangement kStartBelow{1, 0, 0};

/// What a picture asks of its plan.
struct Sizing {
  /// What a small pile gets.
  Cell ideal;
  /// The least in which the names can be read.
  Cell legible;
  /// How many times taller, and flatter, than the ideal a cell may become.
  double tallest = 1.6;
  double flattest = 3;
  /// The best liked first.
  std::vector<Arrangement> arrangements{kInARow, kPlacesBelow, kInAColumn};

  /// 1 or more where the names can be read.
  [[nodiscard]] double legibility(Cell cell) const {
    return std::min(cell.width / legible.width, cell.height / legible.height);
  }
};

/// Where a picture of a pile problem puts everything. All of it has one scale, so no element changes its size.
struct GroundPlan {
  /// One of a position's three lists.
  struct Region {
    /// For drops. Empty if the picture leaves this list out.
    Rect area;
    /// The middle of its name.
    Point caption;
    /// By element, for a pile.
    std::vector<Rect> boxes;
    /// For the places, from the lowest up.
    std::vector<Rect> floors;
    /// The height of what is tallest in its band.
    double top = 0;
  };

  std::array<Region, 3> regions;
  Cell cell;
  int places = 0;
  int placesAcross = 1;

  /// The places in order. Each is as wide and tall as the element in it, or one cell while it is free.
  [[nodiscard]] std::vector<Rect> placesFor(const Stack& parked) const;
  /// Enlarged about `origin`.
  [[nodiscard]] GroundPlan zoomed(Point origin, double factor) const;
};

/// Tries each arrangement, with the piles wrapped and the places stacked in several ways, for the largest cell.
GroundPlan planPiles(const FlatLayout& start, int places, const FlatLayout& goal, const Rect& area,
                     const Sizing& sizing);

}  // namespace stackyard::pile
