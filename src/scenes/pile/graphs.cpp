#include "scenes/pile/graphs.hpp"

#include <algorithm>
#include <cmath>

#include "scenes/pile/selection.hpp"

namespace stackyard::pile {
namespace {

double nodeHeight(Cell cell) {
  return std::min({34.0, cell.width * 0.8, std::max(cell.height * 0.5, std::min(cell.height * 0.7, 18.0))});
}

/// Where a ray from the middle of a node's pill leaves it, with a little clearance.
Point rimOf(const Rect& node, Point towards) {
  const double radius = node.height / 2;
  const double reach = std::max(0.0, node.width / 2 - radius);
  const Point centre = node.centre();
  const Point core{std::clamp(centre.x + (towards.x - centre.x) * 0.2, centre.x - reach, centre.x + reach), centre.y};
  const Point ray = towards - core;
  return core + ray * (radius * 1.12 / std::max(ray.length(), 1e-6));
}

}  // namespace

Text GraphsScene::caption(int list) const {
  constexpr std::array kCaptions{phrase("Start pile Gs"), phrase("Places"), phrase("Final pile Gf")};
  return kCaptions[list];
}

Rect GraphsScene::bodyOf(Item element, const Rect& box, Cell cell) const {
  const double height = nodeHeight(cell);
  const double wanted =
      height < 9 ? 0 : textWidth(shortName(task(), element), std::clamp(height * 0.55, 9.0, 15.0)) + height * 0.6;
  const Point centre = box.at(0.5, 1) - Point{0, std::min(cell.height, box.height) / 2};
  return Rect::around(centre, std::min(std::max(wanted, height), cell.width * 0.94), height);
}

void GraphsScene::drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const {
  const Palette& colours = picture.colours();
  const Colour colour = colourOf(element);
  const double radius = body.height / 2;
  if (appearance == Appearance::ghost) {
    picture.add(Shape{.box = body,
                      .fill = mix(colours.stage, colour, 0.1),
                      .radius = radius,
                      .stroke = colours.mutedInk.faded(0.45)});
    drawName(picture, body, element, colours.mutedInk.faded(0.85));
    return;
  }
  if (body.height > 9)
    picture.shadow(body.moved({0, appearance == Appearance::lifted ? 6.0 : 1.5}), radius,
                   appearance == Appearance::lifted ? 8 : 3, 0.8);
  picture.add(Shape{.box = body, .fill = colour, .radius = radius});
  drawName(picture, body, element, inkOn(colour));
}

void GraphsScene::drawRing(Picture& picture, const Rect& body, Colour colour) {
  picture.add(Shape{.box = body.inset(-4), .radius = body.height / 2 + 4, .stroke = colour, .strokeWidth = 2});
}

Rect GraphsScene::nodeOf(const Frame& frame, int list, Item element) const {
  return bodyOf(element, frame.plan.regions[list].boxes[element], frame.plan.cell);
}

void GraphsScene::drawArc(const Frame& frame, int list, Item upper, Item lower, Colour colour, double weight) const {
  const Rect from = nodeOf(frame, list, upper);
  const Rect to = nodeOf(frame, list, lower);
  if (from.height < 9) {
    frame.picture.line(from.centre(), to.centre(), 0.5 * weight, colour);
    return;
  }
  // An arc that skips a layer curves round whatever stands on its lower end.
  const FlatLayout& layout = layoutOf(list);
  const bool skips = layout.blocks[upper].row > layout.blocks[lower].top;
  const double bend = skips ? frame.plan.cell.width * (to.centre().x < from.centre().x ? -0.42 : 0.42) : 0;
  const Point span = to.centre() - from.centre();
  const Point middle = mix(from.centre(), to.centre(), 0.5) + Point{span.y, -span.x} * (2 * bend / span.length());
  frame.picture.arrow(rimOf(from, middle), rimOf(to, middle), std::min(1.5, from.height * 0.06) * weight, colour,
                      bend * 0.8);
}

void GraphsScene::drawPile(const Frame& frame, int list) const {
  const Palette& colours = frame.picture.colours();
  const Stacking& pile = stackingOf(list);
  std::size_t drawn = 0;
  for (const Item upper : pile.bottomUp) {
    const Colour colour = mix(colours.stage, colours.mutedInk, frame.lists[upper] == list ? 1 : 0.3);
    for (const Item lower : pile.supports[upper]) {
      if (++drawn > kMostArcsDrawn) break;
      drawArc(frame, list, upper, lower, colour, 1);
    }
  }
  for (const Item element : pile.bottomUp) {
    show(frame.picture, frame.marks, nodeOf(frame, list, element), element,
         frame.lists[element] == list ? Appearance::solid : Appearance::ghost);
  }
  drawSelection(frame, list);
}

void GraphsScene::drawSelection(const Frame& frame, int list) const {
  const Item selected = selectionIn(frame.marks);
  if (selected == kUnstated) return;
  const Palette& colours = frame.picture.colours();
  for (const Item load : stackingOf(list).loads[selected]) {
    drawArc(frame, list, load, selected, predecessorColour(colours), 1.7);
    drawRing(frame.picture, nodeOf(frame, list, load), predecessorColour(colours));
  }
  for (const Item support : stackingOf(list).supports[selected]) {
    drawArc(frame, list, selected, support, successorColour(colours), 1.7);
    drawRing(frame.picture, nodeOf(frame, list, support), successorColour(colours));
  }
  drawRing(frame.picture, nodeOf(frame, list, selected), colours.ink);
}

void GraphsScene::drawPlaces(const Frame& frame) const {
  for (const Rect& box : frame.plan.regions[kParked].boxes) {
    const double height = nodeHeight({box.width, box.height}) * 1.3;
    frame.picture.add(Shape{.box = Rect::around(box.centre(), box.width * 0.98, height),
                            .fill = frame.picture.colours().well,
                            .radius = height / 2});
  }
}

}  // namespace stackyard::pile
