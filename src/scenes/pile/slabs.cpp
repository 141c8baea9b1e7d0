#include "scenes/pile/slabs.hpp"

#include <algorithm>

namespace stackyard::pile {
namespace {

void drawFloor(Picture& picture, const Rect& surface, Cell cell) {
  const double thickness = std::clamp(cell.height * 0.18, 1.0, 9.0);
  const double overhang = std::min(6.0, cell.width * 0.1);
  const Rect box{surface.left - overhang, surface.top, surface.width + 2 * overhang, thickness};
  if (thickness > 3) picture.shadow(box.moved({0, thickness * 0.4}), 3, thickness * 0.7, 0.6);
  picture.add(Shape{.box = box, .fill = picture.colours().ground, .radius = 2, .finish = Finish::slab});
}

/// A slab is wide enough for the most that it touches, above or below, in either pile.
std::vector<Footprint> slabFootprints(const Task& task) {
  constexpr double kWidest = 12;
  const std::vector<Footprint> plain(task.size());
  std::vector<Footprint> footprints = plain;
  for (const Stacking* pile : {&task.start(), &task.goal()}) {
    const std::vector<RowSpan> spans = rowSpans(*pile, plain);
    for (Item element = 0; element < task.size(); ++element) {
      int loads = 0;
      int supports = 0;
      for (const Item load : pile->loads[element]) loads += spans[load].row == spans[element].top ? 1 : 0;
      for (const Item support : pile->supports[element]) supports += spans[support].top == spans[element].row ? 1 : 0;
      footprints[element].width = std::clamp(std::max(loads, supports) - 0.3, footprints[element].width, kWidest);
    }
  }
  return footprints;
}

bool hasLinks(const Layouts& layouts) { return !layouts[0].links.empty() || !layouts[1].links.empty(); }

}  // namespace

SlabsScene::Design SlabsScene::designFor(const Task& task) {
  if (std::vector<BridgePart> parts = bridgeParts(task); !parts.empty()) {
    // A pier blocks the channels that a link would need.
    Layouts layouts = layFlat(task, bridgeFootprints(task, parts), true);
    if (!hasLinks(layouts)) return {std::move(layouts), std::move(parts)};
  }
  return {.layouts = layFlat(task, slabFootprints(task), true)};
}

SlabsScene::SlabsScene(const Pile& puzzle, Design design)
    : PileScene(puzzle, design.layouts),
      parts_(std::move(design.parts)),
      channel_(parts_.empty() ? (hasLinks(design.layouts) ? 0.3 : 0.13) : 0.08) {}

Sizing SlabsScene::sizing() const {
  if (!parts_.empty()) return {.ideal = {88, 38}, .legible = {28, 11}, .tallest = 1.35, .flattest = 1.35};
  return {.ideal = {std::clamp(longestName() * 15 + 40, 120.0, 240.0), 64},
          .legible = {legibleWidth(), 15},
          .tallest = 1.3};
}

Rect SlabsScene::bodyOf(Item /*element*/, const Rect& box, Cell cell) const {
  Rect body = box.inset(cell.width * (parts_.empty() ? kBlockMargin : 0.015), 0);
  body.cutTop(cell.height * channel_);
  return body;
}

void SlabsScene::drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const {
  const Palette& colours = picture.colours();
  const Colour colour = colourOf(element);
  const bool tiny = std::min(body.width, body.height) < 6;
  const bool ghost = appearance == Appearance::ghost;
  const double radius = parts_.empty() ? std::min(4.0, body.height * 0.15) : 1;
  const auto add = [&](const PartDrawing::Piece& piece) {
    Shape shape{.box = piece.box, .radius = radius, .taper = piece.taper};
    if (ghost) {
      const bool detail = tiny || piece.shade > 0;
      const Colour outline = mix(colours.stage, mix(colour, colours.mutedInk, 0.4), detail ? 0.35 : 0.6);
      shape.fill = detail ? outline : mix(colours.stage, colour, 0.12);
      shape.stroke = outline;
    } else {
      shape.fill = piece.shade > 0 ? mix(colour, rgb(0x22202A), piece.shade) : colour;
      shape.finish = std::min(piece.box.width, piece.box.height) < 6 ? Finish::flat : Finish::slab;
    }
    picture.add(shape);
  };
  PartDrawing drawing{.namePlate = body};
  if (parts_.empty()) {
    const bool lifted = appearance == Appearance::lifted;
    if (!tiny && !ghost) picture.shadow(body.moved({1, lifted ? 7.0 : 2.0}), radius, lifted ? 9 : 3, 0.8);
    add({body});
  } else {
    drawing = drawingOf(parts_[element], body);
  }
  for (const PartDrawing::Piece& piece : drawing.pieces) add(piece);
  drawName(picture, drawing.namePlate, element, ghost ? colours.mutedInk : inkOn(colour));
}

void SlabsScene::drawPile(const Frame& frame, int list) const {
  for (const Rect& floor : frame.plan.regions[list].floors) {
    if (!parts_.empty() && list == kBuilt) drawRiver(frame.picture, floor, frame.plan.cell.height * 0.9);
    drawFloor(frame.picture, floor, frame.plan.cell);
  }
  drawBearings(frame, list);
  for (const Item element : stackingOf(list).bottomUp) {
    const bool present = frame.lists[element] == list;
    if (!present && list == kOnStart) continue;
    show(frame.picture, frame.marks, bodyIn(frame, list, element), element,
         present ? Appearance::solid : Appearance::ghost);
  }
  drawCables(frame, list);
}

void SlabsScene::drawBearings(const Frame& frame, int list) const {
  const Cell cell = frame.plan.cell;
  const Colour ink = frame.picture.colours().mutedInk;
  const Colour faint = ink.faded(0.25);
  for (const auto& [upper, lower, column] : layoutOf(list).seats) {
    const bool present = frame.lists[upper] == list;
    if (!present && list == kOnStart) continue;
    const std::vector<Rect>& boxes = frame.plan.regions[list].boxes;
    const double x = boxes[lower].left + (column - layoutOf(list).blocks[lower].left) * cell.width;
    const double height = boxes[lower].top + cell.height * channel_ - boxes[upper].bottom();
    const double width = cell.width * (height > cell.height ? 0.09 : 0.2);
    const Rect box{x - width / 2, boxes[upper].bottom(), width, height};
    if (height >= 1 && box.overlaps(frame.marks.window))
      frame.picture.add(Shape{.box = box, .fill = present ? ink : faint});
  }
}

void SlabsScene::drawCables(const Frame& frame, int list) const {
  const Palette& colours = frame.picture.colours();
  const double width = std::clamp(frame.plan.cell.height * 0.04, 0.5, 1.8);
  for (const FlatLayout::Link& link : layoutOf(list).links) {
    const bool present = frame.lists[link.upper] == list;
    if (!present && list == kOnStart) continue;
    const std::vector<Point> path = pathIn(frame, list, link);
    const Colour colour = mix(colours.stage, colours.ink, (present ? 0.85 : 0.32) * std::min(1.0, width));
    frame.picture.polyline(path, width, colour);
    if (width < 0.8 || path.empty()) continue;
    for (const Point end : {path.front(), path.back()}) frame.picture.circle(end, width * 1.7, colour);
  }
}

void SlabsScene::drawPlaces(const Frame& frame) const {
  const Palette& colours = frame.picture.colours();
  for (const Rect& box : frame.places) {
    Rect place = bodyOf(kUnstated, box, frame.plan.cell).inset(1, 0);
    // A place that its element has enlarged is only a mat, since it would show through a bridge's parts.
    if (box.height > frame.plan.cell.height * 1.01 || box.width > frame.plan.cell.width * 1.01)
      place = place.cutBottom(2);
    frame.picture.add(
        Shape{.box = place, .fill = colours.well, .radius = std::min(4.0, box.height * 0.15), .stroke = colours.line});
  }
  for (const Rect& floor : frame.plan.regions[kParked].floors) drawFloor(frame.picture, floor, frame.plan.cell);
}

}  // namespace stackyard::pile
