#include "scenes/pile/slabs.hpp"

#include <algorithm>

namespace stackyard::pile {
namespace {

/// The gap above each slab, in which the bearings lie.
double bearingHeight(Cell cell) { return std::min(7.0, cell.height * 0.16); }

void drawFloor(Picture& picture, const Rect& surface, Cell cell, double overhang) {
  const double thickness = std::clamp(cell.height * 0.18, 1.0, 9.0);
  const Rect box{surface.left - overhang, surface.top, surface.width + 2 * overhang, thickness};
  if (thickness > 3) picture.shadow(box.moved({0, thickness * 0.4}), 3, thickness * 0.7, 0.6);
  picture.add(Shape{.box = box, .fill = picture.colours().ground, .radius = 2, .finish = Finish::slab});
}

}  // namespace

Rect SlabsScene::bodyOf(Item /*element*/, const Rect& box, Cell cell) const {
  Rect body = box.inset(std::min(3.0, cell.width * 0.04), 0);
  body.cutTop(bearingHeight(cell));
  return body;
}

void SlabsScene::drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const {
  const Palette& colours = picture.colours();
  const Colour colour = colourOf(element);
  const double radius = std::min(4.0, body.height * 0.15);
  const bool tiny = std::min(body.width, body.height) < 6;
  if (appearance == Appearance::ghost) {
    const Colour outline = mix(colour, colours.mutedInk, 0.4).faded(tiny ? 0 : 0.55);
    picture.add(Shape{.box = body, .fill = colour.faded(tiny ? 0.2 : 0.1), .radius = radius, .stroke = outline});
    drawName(picture, body, element, colours.mutedInk.faded(0.85));
    return;
  }
  if (!tiny)
    picture.shadow(body.moved({1, appearance == Appearance::lifted ? 7.0 : 2.0}), radius,
                   appearance == Appearance::lifted ? 9 : 3, 0.8);
  picture.add(Shape{.box = body, .fill = colour, .radius = radius, .finish = tiny ? Finish::flat : Finish::slab});
  drawName(picture, body, element, inkOn(colour));
}

void SlabsScene::drawPile(const Frame& frame, int list) const {
  const GroundPlan::Region& region = frame.plan.regions[list];
  const Cell cell = frame.plan.cell;
  for (const Rect& floor : region.floors) drawFloor(frame.picture, floor, cell, std::min(6.0, cell.width * 0.1));
  drawBearings(frame, list);
  for (const Item element : stackingOf(list).bottomUp) {
    const bool present = frame.lists[element] == list;
    if (!present && list == kOnStart) continue;
    show(frame.picture, frame.marks, bodyOf(element, region.boxes[element], cell), element,
         present ? Appearance::solid : Appearance::ghost);
  }
  drawLinks(frame, list);
}

void SlabsScene::drawBearings(const Frame& frame, int list) const {
  const double height = bearingHeight(frame.plan.cell);
  if (height < 1) return;
  const Palette& colours = frame.picture.colours();
  const FlatLayout& layout = layoutOf(list);
  for (const FlatLayout::Seat& seat : layout.seats) {
    const bool present = frame.lists[seat.upper] == list;
    if (!present && list == kOnStart) continue;
    const Rect& lower = frame.plan.regions[list].boxes[seat.lower];
    const FlatLayout::Block& block = layout.blocks[seat.lower];
    const double column = lower.width / (block.right - block.left);
    const Point centre{lower.left + (seat.left + 0.5 - block.left) * column, lower.top + height / 2};
    frame.picture.add(
        Shape{.box = Rect::around(centre, column * 0.34, height), .fill = colours.mutedInk.faded(present ? 1 : 0.25)});
  }
}

void SlabsScene::drawLinks(const Frame& frame, int list) const {
  const Cell cell = frame.plan.cell;
  const std::vector<Rect>& boxes = frame.plan.regions[list].boxes;
  const std::vector<FlatLayout::Link>& links = layoutOf(list).links;
  const double width = std::clamp(cell.height * 0.04, 0.5, 1.8);
  for (const auto [upper, lower] : std::span(links).first(std::min(links.size(), kMostArcsDrawn))) {
    const bool present = frame.lists[upper] == list;
    if (!present && list == kOnStart) continue;
    const Rect over = bodyOf(upper, boxes[upper], cell);
    const Rect under = bodyOf(lower, boxes[lower], cell);
    // Near the corners that face each other, where it keeps clear of the names.
    const double side = (under.centre().x < over.centre().x ? -1 : 1) * cell.width * 0.36;
    const double margin = std::min(cell.width * 0.1, over.width / 2);
    const Point from{
        std::clamp(under.centre().x + side, over.left + margin, std::max(over.left + margin, over.right() - margin)),
        over.bottom() - cell.height * 0.12};
    const Point to{std::max(under.left + margin, std::min(from.x, under.right() - margin)),
                   under.top + cell.height * 0.12};
    const Colour colour = frame.picture.colours().ink.faded((present ? 0.85 : 0.3) * std::min(1.0, width));
    frame.picture.line(from, to, width, colour);
    if (width < 1) continue;
    for (const Point end : {from, to}) frame.picture.circle(end, width * 1.8, colour);
  }
}

void SlabsScene::drawPlaces(const Frame& frame) const {
  const GroundPlan::Region& region = frame.plan.regions[kParked];
  for (const Rect& box : region.boxes) {
    const Cell cell{box.width, box.height};
    frame.picture.add(Shape{.box = bodyOf(kUnstated, box, cell),
                            .fill = frame.picture.colours().well,
                            .radius = std::min(4.0, box.height * 0.15)});
  }
  for (const Rect& floor : region.floors) drawFloor(frame.picture, floor, {0, region.boxes.front().height}, 0);
}

}  // namespace stackyard::pile
