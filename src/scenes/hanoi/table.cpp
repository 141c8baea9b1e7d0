#include "scenes/hanoi/table.hpp"

#include "core/ranges.hpp"
#include "scenes/hanoi/board.hpp"
#include "scenes/motion.hpp"
#include "scenes/paths.hpp"
#include "scenes/sorting.hpp"

namespace stackyard::hanoi {
namespace {

constexpr double kThinnestNumbered = 9.5;
// In pitches.
constexpr double kPlinth = 0.045;
constexpr double kOverhang = 0.06;
// In rises.
constexpr double kHalfDepth = 1.7;

}  // namespace

Table::Table(const Hanoi& puzzle, Solid solid, Rect area, const Moment& moment, const Marks& marks)
    : puzzle_(puzzle), solid_(solid), moment_(moment), marks_(marks), flights_(flightsAt(puzzle, moment)) {
  layOut(area);
  std::vector<int> order;
  std::vector<double> heights;
  for (const Flight& flight : flights_) {
    order.push_back(flight.disc - 1);
    heights.push_back(-place(flight).y);
  }
  sortByKey(order, heights);
  for (const int index : order) {
    const Flight& flight = flights_[index];
    if (marks.held && marks.held->item == flight.disc) {
      const Point waiting{foot(marks.held->from).x, cruisingY(0)};
      held = {flight.disc, marks.held->from, marks.pointer ? *marks.pointer + Point{0, thickness / 2} : waiting, true};
    } else {
      solids.push_back({flight.disc, flight.pegPlace().peg, place(flight),
                        contains(moment.moves, flight.disc, &Move::item), marks.recedes(flight.disc)});
    }
  }
}

void Table::layOut(Rect area) {
  const int discs = std::max(puzzle_.discs(), 1);
  const int pegs = puzzle_.rules().pegs;
  const int lanes = laneCount(puzzle_);
  const double legend = area.cutBottom(legendHeight(puzzle_, marks_)).height;
  pitch = std::max(std::min({area.width / (pegs + 2 * kOverhang), area.height * 1.15, 380.0}), 1.0);
  const double layers = discs + 0.7 + lanes;
  // In a low window, cups at full width would look like saucers.
  if (solid_ == Solid::cup) pitch = std::clamp(area.height / (0.17 * layers + 0.36), pitch * 0.6, pitch);
  rise = pitch * 0.055;
  const double fixed = pitch * kPlinth + (3.6 + 2 * lanes) * rise;
  // Narrow pegs get chunkier solids, which keeps their numbers readable.
  const double chunkiest = std::max(pitch * (solid_ == Solid::cup ? 0.3 : 0.135), std::min(pitch * 0.3, 24.0));
  thickness = std::min(std::max(area.height - fixed, area.height / 2) / layers, chunkiest);

  const double used = fixed + thickness * layers;
  const double bottom = area.bottom() - std::max(0.0, area.height - used) * (marks_.grounded ? 0 : 0.55);
  floor_ = bottom - pitch * kPlinth - kHalfDepth * rise;
  top = floor_ - thickness * (discs + 0.6) - 0.6 * rise;
  row_ = {area.centre().x - pitch * pegs / 2, bottom - used, pitch * pegs, used};
  legend_ = {row_.left, bottom, row_.width, legend};
}

Point Table::place(PegPlace pegPlace) const {
  return {row_.left + (pegPlace.peg + 0.5) * pitch, floor_ - pegPlace.level * thickness};
}

Point Table::place(const Flight& flight) const {
  return carry(place(flight.from), place(flight.to), cruisingY(flight.lane), flight.fraction);
}

double Table::width(Item disc) const {
  const int discs = puzzle_.discs();
  const int sizeRank = solid_ == Solid::cup ? discs - disc : disc - 1;
  return pitch * mix(discs > 20 ? 0.1 : 0.29, kWidest, static_cast<double>(sizeRank) / std::max(discs - 1, 2));
}

Rect Table::box(const Placed& placed) const {
  return Rect::around(placed.at - Point{0, thickness / 2}, width(placed.disc), thickness + 2 * riseOf(placed.disc));
}

void Table::drawBoard(Picture& picture) const {
  const Palette& colours = picture.colours();
  const Rect surface =
      Rect::around({row_.centre().x, floor_}, row_.width + 2 * kOverhang * pitch, 2 * kHalfDepth * rise);
  const Rect front{surface.left, surface.bottom(), surface.width, pitch * kPlinth};
  picture.shadow(front.moved({0, front.height * 0.55}), 4, front.height, 0.8);
  picture.add(Shape{.box = surface.inset(0, -0.5),
                    .fill = mix(colours.ground, rgb(0xFFFFFF), colours.dark ? 0.07 : 0.38),
                    .radius = 1,
                    .taper = pitch * 0.1 / front.width});
  picture.add(Shape{.box = front, .fill = colours.ground, .radius = front.height * 0.18, .finish = Finish::slab});

  // A shadow is softer and fainter the higher its solid is.
  for (const Placed& placed : solids) {
    if (!placed.inPlay && placed.at.y != floor_) continue;
    const double height = (floor_ - placed.at.y) / pitch;
    const double depth = riseOf(placed.disc);
    const double across = width(placed.disc) * (solid_ == Solid::cup ? 0.8 : 0.97);
    picture.shadow(Rect::around({placed.at.x + depth * 0.3, floor_ + depth * 0.25}, across, depth * 1.7), depth,
                   rise * (0.5 + height), 1 / (1 + 4 * height));
  }
}

void Table::drawNumber(Picture& picture, const Placed& placed, double lowering) const {
  if (thickness < kThinnestNumbered) return;
  picture.add(Label{.at = placed.at + Point{0, lowering - thickness / 2},
                    .text = verbatim(puzzle_.itemName(placed.disc)),
                    .colour = inkOn(discColour(puzzle_, placed.disc)),
                    .size = std::clamp(thickness * 0.56, 9.0, 19.0),
                    .bold = true});
}

void Table::finish(Picture& picture) const {
  drawLegend(picture, legend_, puzzle_, marks_);
  addTargets(picture);
  if (marks_.lastMove) drawLastMoves(picture);
  if (thickness >= kThinnestNumbered || marks_.miniature) return;
  std::vector<Point> tagged;
  const auto tag = [&](const Placed& placed) {
    const Point at{std::min(box(placed).right() + 20, row_.right() - 4), box(placed).centre().y};
    if (!placed.inPlay || std::ranges::any_of(tagged, [at](Point other) { return (other - at).length() < 16; })) return;
    tagged.push_back(at);
    picture.tag(at, verbatim(puzzle_.itemName(placed.disc)), discColour(puzzle_, placed.disc), 11);
  };
  std::ranges::for_each(solids, tag);
  if (held) tag(*held);
}

void Table::drawLastMoves(Picture& picture) const {
  const auto summit = [this](int peg) {
    const auto levels = static_cast<int>(moment_.after[peg].size());
    return (solid_ == Solid::cup ? place(PegPlace{peg, levels}).y - rise : top - rise * 0.2) - 5;
  };
  // Several arrows may share a peg, so each keeps to the side that faces its other end.
  const double aside = moment_.moves.size() > 1 ? pitch * 0.07 : 0;
  for (const Move& move : moment_.moves) {
    const Picture::Receding receding(picture, marks_.recedes(move.item));
    const auto [left, right] = std::minmax(move.from, move.to);
    double highest = floor_;
    for (int peg = left; peg <= right; ++peg) highest = std::min(highest, summit(peg));
    const double reach = std::sqrt((right - left) / (puzzle_.rules().pegs - 1.0));
    const double height = std::clamp(highest - row_.top, 14.0, std::max(14.0, pitch * 0.3)) * mix(0.4, 1, reach);
    const double towards = move.to > move.from ? aside : -aside;
    picture.trail(archPath({foot(move.from).x + towards, summit(move.from)},
                           {foot(move.to).x - towards, summit(move.to)}, highest - height, {pitch * 0.4, height}),
                  std::clamp(pitch / 70, 2.0, 4.0));
  }
}

void Table::addTargets(Picture& picture) const {
  const int pegs = puzzle_.rules().pegs;
  std::vector<const Flight*> tops(pegs);
  for (const Flight& flight : flights_) {
    const Flight*& highest = tops[flight.pegPlace().peg];
    // A disc in the air can't be picked up, which lets the next move of a parallel step reach the one below.
    if (!flight.airborne() && (highest == nullptr || flight.pegPlace().level > highest->pegPlace().level))
      highest = &flight;
  }
  for (int peg = 0; peg < pegs; ++peg) {
    picture.add(Target{.box = {foot(peg).x - pitch / 2, row_.top, pitch, legend_.bottom() - row_.top},
                       .stack = peg,
                       .item = tops[peg] != nullptr ? tops[peg]->disc : kUnstated,
                       .wholeStack = true,
                       .anchor = {foot(peg).x, top - 8}});
  }
  if (!marks_.editing) return;
  for (const Flight& flight : flights_) {
    const Point face = place(flight) + Point{0, riseOf(flight.disc) - thickness / 2};
    picture.add(Target{.box = Rect::around(face, width(flight.disc), thickness),
                       .stack = flight.to.peg,
                       .item = flight.disc,
                       .anchor = face});
  }
}

}  // namespace stackyard::hanoi
