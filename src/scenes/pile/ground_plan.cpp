#include "scenes/pile/ground_plan.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/pile/pile.hpp"
#include "scenes/sorting.hpp"

namespace stackyard::pile {
namespace {

constexpr double kRowsBetweenLevels = 0.35;
/// Kept free at the top, for carrying elements over the piles.
constexpr double kHeadroom = 0.05;
/// Beside each list. The places may be narrower than their caption.
constexpr std::array kPadding{16.0, 44.0, 16.0};

/// One way to lay everything out, in columns and rows.
struct Candidate {
  Arrangement bands{};
  double mostColumns = 0;
  int placesAcross = 1;
  std::array<Point, 3> sizes;
  double caption = 0;
  Cell cell;

  [[nodiscard]] int bandCount() const { return std::ranges::max(bands) + 1; }
  [[nodiscard]] double rowsOf(int band) const {
    double rows = 0;
    for (int list = 0; list < 3; ++list) rows = std::max(rows, bands[list] == band ? sizes[list].y : 0);
    return rows;
  }
  /// Of a band whose columns are `width` wide.
  [[nodiscard]] double widthOf(int band, double width) const {
    double sum = 0;
    for (int list = 0; list < 3; ++list) sum += bands[list] == band ? sizes[list].x * width + kPadding[list] : 0;
    return sum;
  }
  [[nodiscard]] double heightAt(double height) const {
    double sum = 0;
    for (int band = 0; band < bandCount(); ++band) sum += rowsOf(band) * height + caption;
    return sum;
  }

  void fit(const Rect& area, const Sizing& sizing) {
    cell = sizing.ideal;
    for (int band = 0; band < bandCount(); ++band) {
      const double padding = widthOf(band, 0);
      cell.width = std::min(cell.width, std::max(area.width - padding, 1.0) / (widthOf(band, 1) - padding));
    }
    const double room = std::max(area.height * (1 - kHeadroom) - heightAt(0), 1.0);
    cell.height = std::min(cell.height, room / (heightAt(1) - heightAt(0)));
    const double aspect = sizing.ideal.height / sizing.ideal.width;
    cell.height = std::min(cell.height, cell.width * aspect * sizing.tallest);
    cell.width = std::min(cell.width, cell.height / aspect * sizing.flattest);
  }
};

/// The room for any elements that may be parked.
class Rack {
 public:
  explicit Rack(const FlatLayout& layout) {
    std::vector<int> order;
    std::vector<double> narrowness;
    for (const FlatLayout::Block& block : layout.blocks) {
      order.push_back(static_cast<int>(order.size()));
      narrowness.push_back(block.left - block.right);
      levelRows_ = std::max(levelRows_, block.top - block.bottom);
    }
    sortByKey(order, narrowness);
    for (const int element : order) widest_.push_back(widest_.back() - narrowness[element]);
  }

  [[nodiscard]] double pitch() const { return levelRows_ + kRowsBetweenLevels; }
  [[nodiscard]] Point size(int places, int across) const {
    if (places == 0) return {0.5, 0.1};
    const int levels = (places + across - 1) / across;
    return {widest_[across], levels * pitch() - kRowsBetweenLevels};
  }

 private:
  /// At index n, the width of the n widest together.
  std::vector<double> widest_{0};
  double levelRows_ = 1;
};

Candidate bestCandidate(const FlatLayout& start, int places, const FlatLayout& goal, const Rack& rack, const Rect& area,
                        const Sizing& sizing) {
  constexpr double kUnwrapped = 1e9;
  // A less plain layout must make the cells this much larger in area.
  constexpr double kWrapping = 1.5;
  constexpr double kRearranging = 1.12;
  const double columns = std::max(Shelving(start, kUnwrapped).columns(), Shelving(goal, kUnwrapped).columns());
  Candidate best;
  double bestScore = 0;
  for (int shelves = 1; shelves <= columns; shelves += 1 + shelves / 3) {
    Candidate each{.mostColumns = columns / shelves + 1, .caption = area.height < 260 ? 20.0 : 30.0};
    for (const int list : {kOnStart, kBuilt}) {
      const Shelving shelving(list == kOnStart ? start : goal, each.mostColumns);
      each.sizes[list] = {shelving.columns(), shelving.rows()};
    }
    double liking = shelves == 1 ? kWrapping : 1;
    for (const Arrangement& bands : sizing.arrangements) {
      each.bands = bands;
      for (int levels = 1; levels <= std::max(places, 1); levels += 1 + levels / 4) {
        each.placesAcross = std::max((places + levels - 1) / levels, 1);
        each.sizes[kParked] = rack.size(places, each.placesAcross);
        each.fit(area, sizing);
        const double score = liking * each.cell.width * each.cell.height * std::min(sizing.legibility(each.cell), 1.0);
        if (score <= bestScore) continue;
        bestScore = score;
        best = each;
      }
      liking /= kRearranging;
    }
  }
  return best;
}

}  // namespace

std::vector<Rect> GroundPlan::placesFor(const Stack& parked) const {
  std::vector<Rect> boxes;
  for (const Rect& floor : regions[kParked].floors) {
    const std::size_t first = boxes.size();
    double width = 0;
    while (std::ssize(boxes) < places && std::cmp_less(boxes.size() - first, placesAcross)) {
      const Rect size = boxes.size() < parked.size() ? regions[kOnStart].boxes[parked[boxes.size()]]
                                                     : Rect{0, 0, cell.width, cell.height};
      boxes.push_back({width, floor.top - size.height, size.width, size.height});
      width += size.width;
    }
    for (Rect& box : std::span(boxes).subspan(first)) box.left += floor.centre().x - width / 2;
  }
  return boxes;
}

GroundPlan GroundPlan::zoomed(Point origin, double factor) const {
  const auto enlarge = [&](Rect& box) {
    const Point corner = mix(origin, box.at(0, 0), factor);
    box = {corner.x, corner.y, box.width * factor, box.height * factor};
  };
  GroundPlan plan = *this;
  plan.cell = {cell.width * factor, cell.height * factor};
  for (Region& region : plan.regions) {
    enlarge(region.area);
    std::ranges::for_each(region.boxes, enlarge);
    std::ranges::for_each(region.floors, enlarge);
    region.caption = mix(origin, region.caption, factor);
    region.top = mix(origin.y, region.top, factor);
  }
  return plan;
}

GroundPlan planPiles(const FlatLayout& start, int places, const FlatLayout& goal, const Rect& area,
                     const Sizing& sizing) {
  const Rack rack(start);
  const Candidate best = bestCandidate(start, places, goal, rack, area, sizing);
  const Cell cell = best.cell;
  GroundPlan plan{.cell = cell, .places = places, .placesAcross = best.placesAcross};
  const double spare = std::max(area.height - best.heightAt(cell.height), 0.0);
  const double between = std::min(spare * 0.2, 24.0);
  double top = area.top + (spare - between * (best.bandCount() - 1)) * 0.6;
  Rect rest = area;
  for (int band = 0; band < best.bandCount(); ++band) {
    const double ground = top + best.rowsOf(band) * cell.height;
    Rect strip = band + 1 < best.bandCount() ? rest.cutTop(ground + best.caption - rest.top) : rest;
    const double share =
        (strip.width - best.widthOf(band, cell.width)) / static_cast<double>(std::ranges::count(best.bands, band));
    for (const int list : {kOnStart, kParked, kBuilt}) {
      if (best.bands[list] != band) continue;
      GroundPlan::Region& region = plan.regions[list];
      region.area = strip.cutLeft(best.sizes[list].x * cell.width + kPadding[list] + share);
      region.top = top;
      const Point foot{region.area.centre().x, ground};
      region.caption = foot + Point{0, best.caption * 0.7};
      if (list == kParked) {
        for (int level = 0; level * best.placesAcross < places; ++level) {
          region.floors.push_back(
              Rect::around(foot - Point{0, level * rack.pitch() * cell.height}, best.sizes[list].x * cell.width, 0));
        }
        continue;
      }
      const FlatLayout& layout = list == kOnStart ? start : goal;
      Shelving shelving(layout, best.mostColumns);
      shelving.standOn(foot, cell);
      region.floors = shelving.floors();
      for (const FlatLayout::Block& block : layout.blocks) region.boxes.push_back(shelving.boxOf(block));
    }
    top = ground + best.caption + between;
  }
  return plan;
}

}  // namespace stackyard::pile
