#include "scenes/pile/graphs.hpp"

#include <algorithm>

#include "scenes/pile/selection.hpp"

namespace stackyard::pile {
namespace {

double nodeHeight(Cell cell) {
  return std::min({38.0, cell.width * 0.74, std::max(cell.height * 0.48, std::min(cell.height * 0.58, 18.0))});
}

}  // namespace

GraphsScene::GraphsScene(const Pile& puzzle)
    : PileScene(puzzle, layFlat(puzzle.task(), std::vector<Footprint>(puzzle.task().size()), false)) {}

Text GraphsScene::legend() const { return sentences({kWhatGraphsAre, kWhatArcsMean}); }

Sizing GraphsScene::sizing() const {
  return {
      .ideal = {std::clamp(longestName() * 17 + 44, 84.0, 220.0), 88}, .legible = {legibleWidth(), 20}, .tallest = 2.2};
}

Text GraphsScene::caption(int list) const {
  constexpr std::array kCaptions{phrase("Start pile Gs"), phrase("Places"), phrase("Final pile Gf")};
  return kCaptions[list];
}

Rect GraphsScene::bodyOf(Item element, const Rect& box, Cell cell) const {
  const double height = nodeHeight(cell);
  const double wanted =
      height < 9 ? 0 : textWidth(shortName(task(), element), std::clamp(height * 0.58, 9.0, 17.0)) + height * 0.6;
  const double width = std::min(std::max(wanted, height), cell.width * (1 - 2 * kBlockMargin));
  return Rect::around(box.at(0.5, 1) - Point{0, height / 2}, width, height);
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
    drawName(picture, body, element, colours.mutedInk);
    return;
  }
  if (body.height > 9)
    picture.shadow(body.moved({0, appearance == Appearance::lifted ? 6.0 : 1.5}), radius,
                   appearance == Appearance::lifted ? 8 : 3, 0.8);
  picture.add(
      Shape{.box = body, .fill = colour, .radius = radius, .finish = body.height > 9 ? Finish::slab : Finish::flat});
  drawName(picture, body, element, inkOn(colour));
}

void GraphsScene::drawRing(Picture& picture, const Rect& body, Colour colour) {
  picture.add(Shape{.box = body.inset(-4), .radius = body.height / 2 + 4, .stroke = colour, .strokeWidth = 2});
}

void GraphsScene::drawPile(const Frame& frame, int list) const {
  drawArrows(frame, list, true);
  for (const Item element : stackingOf(list).bottomUp) {
    show(frame.picture, frame.marks, bodyIn(frame, list, element), element,
         frame.lists[element] == list ? Appearance::solid : Appearance::ghost);
  }
  drawSelection(frame, list);
}

void GraphsScene::drawSelection(const Frame& frame, int list) const {
  const Item selected = selectionIn(frame.marks);
  if (selected == kUnstated) return;
  const Palette& colours = frame.picture.colours();
  for (const FlatLayout::Link& link : layoutOf(list).links) {
    if (link.upper != selected && link.lower != selected) continue;
    const Colour colour = link.lower == selected ? predecessorColour(colours) : successorColour(colours);
    frame.picture.arrow(pathIn(frame, list, link), std::clamp(frame.plan.cell.height * 0.05, 1.0, 2.6), colour);
    drawRing(frame.picture, bodyIn(frame, list, link.lower == selected ? link.upper : link.lower), colour);
  }
  drawRing(frame.picture, bodyIn(frame, list, selected), colours.ink);
}

void GraphsScene::drawPlaces(const Frame& frame) const {
  const double height = nodeHeight(frame.plan.cell);
  for (const Rect& box : frame.places) {
    frame.picture.add(Shape{.box = Rect::around(box.at(0.5, 1) - Point{0, height / 2}, box.width * 0.96, height * 1.25),
                            .fill = frame.picture.colours().well,
                            .radius = height,
                            .stroke = frame.picture.colours().line});
  }
}

}  // namespace stackyard::pile
