#include "scenes/pile/shelving.hpp"

#include <algorithm>

namespace stackyard::pile {
namespace {

constexpr double kColumnsBetweenGroups = 0.15;
constexpr double kRowsBetweenShelves = 0.7;

}  // namespace

Shelving::Shelving(const FlatLayout& layout, double mostColumns) : shelves_(1) {
  double ceiling = 0;
  for (const FlatLayout::Group& group : layout.groups) {
    if (shelves_.back().columns > 0 && shelves_.back().columns + group.columns > mostColumns) {
      ceiling = shelves_.back().depth + kRowsBetweenShelves;
      shelves_.emplace_back();
    }
    Shelf& shelf = shelves_.back();
    groupPlaces_.push_back({.shelf = static_cast<int>(shelves_.size()) - 1,
                            .left = shelf.columns > 0 ? shelf.columns + kColumnsBetweenGroups : 0});
    shelf.columns = groupPlaces_.back().left + group.columns;
    shelf.depth = std::max(shelf.depth, ceiling + group.rows);
    columns_ = std::max(columns_, shelf.columns);
    rows_ = std::max(rows_, shelf.depth);
  }
}

void Shelving::standOn(Point foot, Cell cell) {
  foot_ = foot;
  cell_ = cell;
}

Rect Shelving::floorOf(const Shelf& shelf) const {
  return Rect::around(foot_ - Point{0, (rows_ - shelf.depth) * cell_.height}, shelf.columns * cell_.width, 0);
}

Rect Shelving::boxOf(const FlatLayout::Block& block) const {
  const GroupPlace& groupPlace = groupPlaces_[block.group];
  const Rect floor = floorOf(shelves_[groupPlace.shelf]);
  return {floor.left + (groupPlace.left + block.left) * cell_.width, floor.top - block.top * cell_.height,
          (block.right - block.left) * cell_.width, (block.top - block.bottom) * cell_.height};
}

std::vector<Rect> Shelving::floors() const {
  std::vector<Rect> floors(shelves_.size());
  std::ranges::transform(shelves_, floors.begin(), [this](const Shelf& shelf) { return floorOf(shelf); });
  return floors;
}

}  // namespace stackyard::pile
