#include "scenes/bay/bay_geometry.hpp"

namespace stackyard::bay {
namespace {

// In container widths.
constexpr double kPitch = 1.14;
constexpr double kLegRoom = 0.42;
// Where the rows of a block are narrow, their numbers need the gaps.
constexpr double kTightPitch = 1.03;
constexpr double kTightLegRoom = 0.25;
// In container heights: the girder, the trolley with its spreader, and a container on its way.
constexpr double kCraneRoom = 2.75;

}  // namespace

BayGeometry::BayGeometry(const BayPuzzle& puzzle, const Rect& area, Parts parts) : rows_(puzzle.rows()) {
  const double lane = parts.exit == Exit::lane ? -kLaneRow : 0;
  const double stacks = rows_ + lane;
  const bool tight = puzzle.bays() > 1 && area.width < 30 * stacks;
  const double pitch = tight ? kTightPitch : kPitch;
  const double margin = !parts.crane ? 0.05 : tight ? kTightLegRoom : kLegRoom;
  const double bayWidths = stacks * pitch + 2 * margin;
  const double shipWidths = parts.exit == Exit::ship ? std::max(2.6, 1.3 + bayWidths * 0.25) : 0;
  const double heights = puzzle.tiers() + (parts.crane ? kCraneRoom : 0.1);
  cell.x = std::clamp((area.width - parts.ruler) / (bayWidths + shipWidths), 0.1, kWidest);
  // The narrower a container, the further it strays from its true shape, so as to stay legible.
  const double tallest = std::max({cell.x * 0.56, std::min(cell.x * 0.95, 42.0), std::min(cell.x * 2.2, 16.0)});
  cell.y = std::max(std::min((area.height - parts.legend) / heights, tallest), 0.1);
  cell.x = std::min(cell.x, cell.y * 2.6);
  pitch_ = cell.x * pitch;

  extent =
      Rect::around(area.centre(), cell.x * (bayWidths + shipWidths) + parts.ruler, cell.y * heights + parts.legend);
  Rect all = extent;
  all.cutLeft(parts.ruler);
  girder = {all.left + cell.x * 0.05, all.top, all.width - cell.x * 0.1, std::max(cell.y * 0.34, 3.0)};
  const Rect water = all.cutRight(cell.x * shipWidths);
  quay = all.cutBottom(parts.legend);
  bay = span = all.cutBottom(cell.y * puzzle.tiers()).inset(cell.x * margin, 0);
  bay.cutLeft(lane * pitch_);
  if (lane > 0) lorry = slot(0, 0).moved({-lane * pitch_, -cell.y * 0.4});
  cruisingY = bay.top - cell.y * 1.3;
  if (parts.exit != Exit::ship) return;
  const double deck = quay.top - std::min(cell.y * 0.3, 12.0);
  hull = {water.left + cell.x * 0.15, deck, water.width - cell.x * 0.2, quay.bottom() - deck - parts.legend * 0.25};
  stow(puzzle.containerCount());
}

void BayGeometry::stow(int containers) {
  const double width = hull.width * 0.74;
  const double height = hull.top - bay.top;
  // Uses the fewest columns, and so the largest containers, that keep the ship's load low.
  for (shipColumns_ = 2;; ++shipColumns_) {
    shipCell_ = cell * std::min(width / shipColumns_ / cell.x, 1.0);
    const int rows = (containers + shipColumns_ - 1) / shipColumns_;
    if (rows * shipCell_.y <= std::min(height, width * 0.9) || shipColumns_ >= containers) return;
  }
}

Rect BayGeometry::slot(int stack, int tier) const {
  return Rect::around({bay.left + (stack % rows_ + 0.5) * pitch_, bay.bottom() - (tier + 0.5) * cell.y}, cell.x,
                      cell.y);
}

Rect BayGeometry::column(int stack) const {
  return {bay.left + stack % rows_ * pitch_, girder.bottom(), pitch_, quay.bottom() - girder.bottom()};
}

Point BayGeometry::placeOf(const Rect& box) const {
  return {(box.centre().x - bay.left) / pitch_ - 0.5, (bay.bottom() - box.bottom()) / cell.y};
}

Rect BayGeometry::berth(int index) const {
  const int row = index / shipColumns_;
  return {hull.left + hull.width * 0.05 + index % shipColumns_ * shipCell_.x, hull.top - (row + 1) * shipCell_.y,
          shipCell_.x, shipCell_.y};
}

}  // namespace stackyard::bay
