#pragma once

#include <algorithm>
#include <vector>

#include "scenes/geometry.hpp"
#include "scenes/pile/flat_layout.hpp"

namespace stackyard::pile {

/// The size of a column and a row, in pixels.
struct Cell {
  double width = 0;
  double height = 0;
};

/// The cells that a picture asks for.
struct Sizing {
  /// What a small pile gets, widened for long names up to `widest`.
  Cell ideal;
  double widest = 0;
  /// The least in which the names can be read.
  Cell legible;

  /// 1 or more where the names can be read.
  [[nodiscard]] double legibility(Cell cell) const {
    return std::min(cell.width / legible.width, cell.height / legible.height);
  }
};

/// A pile's groups side by side, wrapped onto several shelves where one would make them too small.
class Shelving {
 public:
  /// Wraps at that many columns, or not at all.
  explicit Shelving(const FlatLayout& layout, double mostColumns = kUnwrapped);
  /// The wrapping that lets the cells be largest in `area`.
  static Shelving toFit(const FlatLayout& layout, const Rect& area, const Sizing& sizing);

  [[nodiscard]] double columns() const { return columns_; }
  [[nodiscard]] double rows() const { return rows_; }
  /// The largest cell with which the pile fits into `area`.
  [[nodiscard]] Cell cellIn(const Rect& area, const Sizing& sizing) const;

  /// Stands the pile on the middle of the area's bottom edge.
  void standIn(const Rect& area, Cell cell);
  /// The methods below require an earlier call of `standIn`.
  [[nodiscard]] Rect boxOf(const FlatLayout::Block& block) const;
  /// Each shelf's surface, as a rectangle without height.
  [[nodiscard]] std::vector<Rect> floors() const;

 private:
  static constexpr double kUnwrapped = 1e9;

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
