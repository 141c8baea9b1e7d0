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

Shelving Shelving::toFit(const FlatLayout& layout, const Rect& area, const Sizing& sizing) {
  const double ampleWidth = std::max(34.0, sizing.legible.width);
  constexpr double kWorthwhileGain = 1.15;
  const auto scale = [&](const Shelving& shelving) { return sizing.legibility(shelving.cellIn(area, sizing)); };
  Shelving best(layout);
  const double columns = best.columns();
  for (int shelves = 2; shelves < columns && best.cellIn(area, sizing).width < ampleWidth; shelves += 1 + shelves / 4) {
    Shelving wrapped(layout, columns / shelves + 1);
    if (scale(wrapped) > scale(best) * kWorthwhileGain) best = std::move(wrapped);
  }
  return best;
}

Cell Shelving::cellIn(const Rect& area, const Sizing& sizing) const {
  const Cell ideal = sizing.ideal;
  const double width = std::min(sizing.widest, area.width / columns_);
  return {.width = width,
          .height = std::min({ideal.height, area.height / rows_, 1.6 * width * ideal.height / ideal.width})};
}

void Shelving::standIn(const Rect& area, Cell cell) {
  foot_ = area.at(0.5, 1);
  cell_ = cell;
}

Rect Shelving::floorOf(const Shelf& shelf) const {
  return Rect::around(foot_ - Point{0, (rows_ - shelf.depth) * cell_.height}, shelf.columns * cell_.width, 0);
}

Rect Shelving::boxOf(const FlatLayout::Block& block) const {
  const GroupPlace& groupPlace = groupPlaces_[block.group];
  const Rect floor = floorOf(shelves_[groupPlace.shelf]);
  return {floor.left + (groupPlace.left + block.left) * cell_.width, floor.top - block.top * cell_.height,
          (block.right - block.left) * cell_.width, (block.top - block.row) * cell_.height};
}

std::vector<Rect> Shelving::floors() const {
  std::vector<Rect> floors(shelves_.size());
  std::ranges::transform(shelves_, floors.begin(), [this](const Shelf& shelf) { return floorOf(shelf); });
  return floors;
}

}  // namespace stackyard::pile
