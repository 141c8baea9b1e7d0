#pragma once

#include <vector>

#include "scenes/geometry.hpp"
#include "scenes/pile/flat_layout.hpp"

/// How arcs keep clear of elements. An element leaves the top of its row free, and an arc moves sideways only in those
/// channels. It crosses the rest of a row straight down, in a column that no element takes.
namespace stackyard::pile {

/// Adds the seats and links to a layout.
class Router {
 public:
  Router(const Stacking& pile, FlatLayout& layout, bool seated)
      : pile_(pile), layout_(layout), seated_(seated), passes_(layout.blocks.size()) {}

  /// `order` is one group, from left to right, whose blocks are in place.
  void addArcsOf(const std::vector<Item>& order);

 private:
  /// The element that takes the column in that row, or kUnstated.
  [[nodiscard]] Item obstacle(int row, double column) const;
  bool seat(Item upper, Item lower);
  void link(Item upper, Item lower);

  const Stacking& pile_;
  FlatLayout& layout_;
  bool seated_;
  std::vector<std::vector<Item>> rows_;
  /// By element: how many links have gone round it.
  std::vector<int> passes_;
  /// Rows that may still be crossed. Arcs beyond that would be a blur, and only slow the picture.
  int budget_ = 20'000;
};

/// A link's two elements as they are drawn, and the rows between them.
struct LinkEnds {
  Rect upper;
  Rect lower;
  /// Of the group's first column.
  double left = 0;
  /// A column and a row.
  Point cell;
};

/// From the underside of the upper element to the top of the lower.
std::vector<Point> pathOf(const FlatLayout::Link& link, const LinkEnds& ends);

}  // namespace stackyard::pile
