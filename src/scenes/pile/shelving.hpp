#pragma once

#include <vector>

#include "scenes/geometry.hpp"
#include "scenes/pile/flat_layout.hpp"

namespace stackyard::pile {

/// The size of a column and a row, in pixels.
struct Cell {
  double width = 0;
  double height = 0;
};

/// A pile's groups side by side, wrapped onto several shelves.
class Shelving {
 public:
  Shelving(const FlatLayout& layout, double mostColumns);

  [[nodiscard]] double columns() const { return columns_; }
  [[nodiscard]] double rows() const { return rows_; }

  /// Stands the middle of the lowest shelf on `foot`.
  void standOn(Point foot, Cell cell);
  /// The methods below require an earlier call of `standOn`.
  [[nodiscard]] Rect boxOf(const FlatLayout::Block& block) const;
  /// Each shelf's surface, as a rectangle without height.
  [[nodiscard]] std::vector<Rect> floors() const;

 private:
  struct Shelf {
    double columns = 0;
    /// Rows from the top of the pile down to its surface.
    double depth = 0;
  };
  struct GroupPlace {
    int shelf = 0;
    double left = 0;
  };

  [[nodiscard]] Rect floorOf(const Shelf& shelf) const;

  std::vector<Shelf> shelves_;
  /// By group.
  std::vector<GroupPlace> groupPlaces_;
  double columns_ = 1;
  double rows_ = 1;
  Point foot_;
  Cell cell_;
};

}  // namespace stackyard::pile
