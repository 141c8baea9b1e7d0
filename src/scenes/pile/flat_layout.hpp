#pragma once

#include <array>
#include <span>
#include <vector>

#include "puzzles/pile/task.hpp"

namespace stackyard::pile {

/// An element's size in columns and rows. It is the same in both piles.
struct Footprint {
  double width = 1;
  int rows = 1;
};

/// What is drawn of an element keeps this many columns from its block's sides, so that arcs can pass between two.
inline constexpr double kBlockMargin = 0.07;

/// A pile seen from the side, in columns and rows. Elements that no arcs connect form separate groups, each with its
/// own first column.
struct FlatLayout {
  struct Block {
    int group = 0;
    double left = 0;
    double right = 0;
    /// Upwards from the ground.
    double bottom = 0;
    double top = 1;
  };
  struct Group {
    double columns = 0;
    double rows = 0;
  };
  /// An arc whose upper element stands right above the lower one at `column`, with nothing between.
  struct Seat {
    Item upper = 0;
    Item lower = 0;
    double column = 0;
  };
  /// Any other arc.
  struct Link {
    Item upper = 0;
    Item lower = 0;
    /// For each row between the two, from the top down, a column that no element takes.
    std::vector<double> via;
  };

  /// By element. No two overlap.
  std::vector<Block> blocks;
  std::vector<Group> groups;
  std::vector<Seat> seats;
  std::vector<Link> links;
};

/// The start pile's layout and the final pile's.
using Layouts = std::array<FlatLayout, 2>;

/// The rows from an element's own up to the lowest of those that lie on it.
struct RowSpan {
  int row = 0;
  int top = 1;
};

/// Each element is as low as its supports allow.
std::vector<RowSpan> rowSpans(const Stacking& pile, std::span<const Footprint> footprints);

/// Without `seated`, every arc is a link. A very dense pile gets only its first few thousand links.
Layouts layFlat(const Task& task, std::span<const Footprint> footprints, bool seated);

}  // namespace stackyard::pile
