#include "scenes/pile/ground_plan.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stackyard::pile {
namespace {

constexpr double kPlaceCaptionHeight = 32;
constexpr double kRowsPerPlace = 1.3;
/// The share of a region that is kept free for carrying elements over its pile.
constexpr double kHeadroom = 0.14;

/// The part of a region that is left for its elements.
Rect inner(Rect area) {
  area.cutBottom(kPlaceCaptionHeight);
  return area.inset(std::min(12.0, area.width * 0.03), 0);
}

void stand(GroundPlan::Region& region, Shelving& shelving, const FlatLayout& layout, Cell cell) {
  shelving.standIn(inner(region.area), cell);
  region.floors = shelving.floors();
  for (const FlatLayout::Block& block : layout.blocks) region.boxes.push_back(shelving.boxOf(block));
}

/// A rack that fills from the bottom, its places shrinking if they must.
void standPlaces(GroundPlan::Region& region, int places, Cell cell) {
  const Rect area = inner(region.area);
  double scale = 0;
  int across = 1;
  for (int tried = 1; tried <= places; ++tried) {
    const double levels = std::ceil(static_cast<double>(places) / tried);
    const double fit =
        std::min({1.0, area.width / (tried * cell.width), area.height / (levels * kRowsPerPlace * cell.height)});
    if (fit < scale) continue;
    scale = fit;
    across = tried;
  }
  // The same number of levels may do with fewer places in each.
  const int levels = std::max(1, (places + across - 1) / across);
  across = (places + levels - 1) / levels;
  const Cell size{cell.width * scale, cell.height * scale};
  for (int place = 0; place < places; ++place) {
    const int level = place / across;
    const Rect floor =
        Rect::around(area.at(0.5, 1) - Point{0, level * kRowsPerPlace * size.height}, across * size.width, 0);
    region.boxes.push_back(
        {floor.left + place % across * size.width, floor.top - size.height, size.width, size.height});
    if (place % across == 0) region.floors.push_back(floor);
  }
}

void placeCaptions(GroundPlan& plan) {
  for (GroundPlan::Region& region : plan.regions)
    region.caption = region.area.at(0.5, 1) - Point{0, kPlaceCaptionHeight * 0.33};
}

/// Raises a row of regions so that the tallest is in the middle.
void centreRow(GroundPlan& plan, const Rect& area) {
  double top = area.bottom() - kPlaceCaptionHeight;
  for (const GroundPlan::Region& region : plan.regions) {
    for (const Rect& box : region.boxes) top = std::min(top, box.top);
  }
  const double rise = std::max(0.0, top - area.top - 1.2 * plan.cell.height) * 0.5;
  for (GroundPlan::Region& region : plan.regions) {
    region.caption.y -= rise;
    for (Rect& box : region.boxes) box.top -= rise;
    for (Rect& floor : region.floors) floor.top -= rise;
  }
  plan.cruisingY = std::max(top - rise - 0.7 * plan.cell.height, area.top + plan.cell.height / 2);
}

GroundPlan arrange(const Layouts& layouts, int places, Rect area, const Sizing& sizing, bool inRow) {
  const Rect whole = area;
  const std::array flat{Shelving(layouts[0]), Shelving(layouts[1])};
  GroundPlan plan;
  auto& [start, parked, built] = plan.regions;
  const auto startShare = [](double one, double other) { return std::clamp(one / (one + other), 0.3, 0.7); };
  if (inRow) {
    const double racks = std::ceil(places / std::max({5.0, flat[0].rows(), flat[1].rows()}));
    const double share = std::min(0.24, (racks + 0.4) / (racks + 1 + flat[0].columns() + flat[1].columns()));
    const double middle = std::max(area.width * share, std::min(84.0, area.width / 4));
    start.area = area.cutLeft((area.width - middle) * startShare(flat[0].columns(), flat[1].columns()));
    parked.area = area.cutLeft(middle);
  } else {
    const double middle =
        kPlaceCaptionHeight + std::min(area.height * (places > 5 ? 0.1 : 0.07), sizing.ideal.height * 2.6);
    start.area = area.cutTop((area.height - middle) * startShare(flat[0].rows() + 1, flat[1].rows() + 1));
    parked.area = area.cutTop(middle);
  }
  built.area = area;

  const auto room = [inRow](const GroundPlan::Region& region) {
    Rect rest = inner(region.area);
    rest.cutTop(rest.height * (inRow ? kHeadroom : 0));
    return rest;
  };
  std::array shelved{Shelving::toFit(layouts[0], room(start), sizing),
                     Shelving::toFit(layouts[1], room(built), sizing)};
  const std::array cells{shelved[0].cellIn(room(start), sizing), shelved[1].cellIn(room(built), sizing)};
  plan.cell = {std::min(cells[0].width, cells[1].width), std::min(cells[0].height, cells[1].height)};
  // Piles of very different shapes keep their own scales, since one for both would suit neither.
  const bool alike = std::max(cells[0].width / cells[1].width, cells[1].width / cells[0].width) < 2 &&
                     std::max(cells[0].height / cells[1].height, cells[1].height / cells[0].height) < 2;
  stand(start, shelved[0], layouts[0], alike ? plan.cell : cells[0]);
  stand(built, shelved[1], layouts[1], alike ? plan.cell : cells[1]);
  standPlaces(parked, places, plan.cell);
  placeCaptions(plan);
  if (inRow) centreRow(plan, whole);
  return plan;
}

}  // namespace

GroundPlan planPiles(const Layouts& layouts, int places, const Rect& area, const Sizing& sizing) {
  GroundPlan row = arrange(layouts, places, area, sizing, true);
  if (area.width > 1.5 * area.height) return row;
  GroundPlan column = arrange(layouts, places, area, sizing, false);
  return sizing.legibility(column.cell) > sizing.legibility(row.cell) ? std::move(column) : std::move(row);
}

GroundPlan planOnePile(const FlatLayout& layout, int list, const Rect& area, const Sizing& sizing) {
  GroundPlan plan;
  plan.regions[list].area = area;
  Shelving shelving = Shelving::toFit(layout, inner(area), sizing);
  plan.cell = shelving.cellIn(inner(area), sizing);
  stand(plan.regions[list], shelving, layout, plan.cell);
  placeCaptions(plan);
  centreRow(plan, area);
  return plan;
}

}  // namespace stackyard::pile
