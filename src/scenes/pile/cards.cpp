#include "scenes/pile/cards.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "scenes/pile/card_face.hpp"
#include "scenes/pile/selection.hpp"

namespace stackyard::pile {
namespace {

constexpr int kMostCards = 208;
// In rows.
constexpr double kCardChannel = 0.22;
constexpr double kFan = 0.235;

double cornerOf(const Rect& card) { return card.width * 0.09; }

Colour feltColour(const Palette& colours) { return rgb(colours.dark ? 0x19302A : 0xDCEBDC); }

bool isPlainStacks(const Stacking& pile) {
  const auto branches = [](const std::vector<Item>& neighbours) { return neighbours.size() > 1; };
  return std::ranges::none_of(pile.supports, branches) && std::ranges::none_of(pile.loads, branches);
}

/// Plain stacks dealt downwards, each card `fan` below the one that it lies on. Their first cards are level.
FlatLayout dealt(FlatLayout layout, double fan) {
  double rows = 1;
  for (const FlatLayout::Block& block : layout.blocks) rows = std::max(rows, 1 + block.bottom * fan);
  for (FlatLayout::Block& block : layout.blocks) {
    block.top = rows - block.bottom * fan;
    block.bottom = block.top - 1;
  }
  for (FlatLayout::Group& group : layout.groups) group.rows = rows;
  layout.links.clear();
  return layout;
}

Layouts dealBoth(const Task& task, double goalFan) {
  Layouts layouts = layFlat(task, std::vector<Footprint>(task.size()), false);
  if (isPlainStacks(task.start())) layouts[0] = dealt(layouts[0], kFan);
  if (isPlainStacks(task.goal())) layouts[1] = dealt(layouts[1], goalFan);
  return layouts;
}

/// The outline of a spot on the table where a card may lie.
void drawSpot(Picture& picture, const Rect& card) {
  const Palette& colours = picture.colours();
  picture.add(Shape{.box = card,
                    .fill = mix(feltColour(colours), colours.good, 0.08),
                    .radius = cornerOf(card),
                    .stroke = mix(feltColour(colours), colours.good, 0.4),
                    .strokeWidth = 1.5});
}

}  // namespace

CardsScene::CardsScene(const Pile& puzzle)
    : PileScene(puzzle, dealBoth(puzzle.task(), 0)),
      squared_(isPlainStacks(task().goal())),
      fannedGoal_(dealBoth(task(), kFan)[1]) {}

Text CardsScene::whyUnfit() const {
  return task().size() > kMostCards ? tr("More than {most} cards are too small to read; try the slabs.", kMostCards)
                                    : Text();
}

Text CardsScene::describe(const Step& step) const {
  if (step.size() != 1 || step.front().item < 0 || step.front().item >= task().size()) return PileScene::describe(step);
  const Move& move = step.front();
  const std::string card = shortName(task(), move.item);
  if (move.from != kParked)
    return move.to == kParked ? tr("{card} to a free cell", card) : tr("{card} to its foundation", card);
  return move.to == kParked ? tr("{card} from its cell to a free cell", card)
                            : tr("{card} from its cell to its foundation", card);
}

Text CardsScene::caption(int list) const {
  constexpr std::array kCaptions{phrase("Tableau"), phrase("Free cells"), phrase("Foundations")};
  return kCaptions[list];
}

Sizing CardsScene::sizing() const {
  // Cards that are spread out need rows, so those with names may be squat.
  const bool spread = !squared_ || !isPlainStacks(task().start());
  return {.ideal = {112, 166},
          .legible = {std::max(legibleWidth() * 0.8, 28.0), spread ? 30.0 : 44.0},
          .tallest = 1,
          .flattest = spread ? 1.5 : 1.1,
          .arrangements = {kStartBelow, kInARow, kPlacesBelow, kInAColumn}};
}

const FlatLayout& CardsScene::layoutToEdit(int list) const { return list == kBuilt ? fannedGoal_ : layoutOf(list); }

Rect CardsScene::bodyOf(Item /*element*/, const Rect& box, Cell cell) const {
  Rect card = box.inset(cell.width * kBlockMargin, 0);
  card.cutTop(cell.height * kCardChannel);
  return card;
}

void CardsScene::drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const {
  const Palette& colours = picture.colours();
  const std::string name = shortName(task(), element);
  if (appearance == Appearance::ghost) {
    drawSpot(picture, body);
    return drawCardFace(picture, body, name, {.ghost = mix(feltColour(colours), colours.good, 0.75)});
  }
  const bool lifted = appearance == Appearance::lifted;
  picture.shadow(body.moved({0, lifted ? 7.0 : 0.5}), cornerOf(body), lifted ? 10 : 2.5, 0.9);
  picture.add(Shape{
      .box = body, .fill = rgb(colours.dark ? 0xEEECE6 : 0xFFFFFF), .radius = cornerOf(body), .stroke = rgb(0xB9B6AD)});
  drawCardFace(picture, body, name, {.own = colourOf(element)});
}

void CardsScene::drawBackdrop(const Frame& frame) const {
  const Rect& area = frame.area;
  double top = area.bottom();
  double bottom = area.top;
  for (const GroundPlan::Region& region : frame.plan.regions) {
    if (region.area.width <= 0) continue;
    top = std::max(std::min(top, region.top - 10), area.top);
    bottom = std::min(std::max(bottom, region.caption.y + 18), area.bottom() + 4);
  }
  const Palette& colours = frame.picture.colours();
  frame.picture.add(Shape{.box = {area.left, top, area.width, std::max(bottom - top, 0.0)},
                          .fill = feltColour(colours),
                          .radius = 14,
                          .stroke = mix(feltColour(colours), colours.good, 0.18)});
}

void CardsScene::drawPile(const Frame& frame, int list) const {
  if (squared_ && list == kBuilt && !frame.marks.editing) return drawSquared(frame);
  drawArrows(frame, list, list == kBuilt);
  for (const Item element : stackingOf(list).bottomUp) {
    const bool here = frame.lists[element] == list;
    if (!here && list == kOnStart) continue;
    show(frame.picture, frame.marks, bodyIn(frame, list, element), element,
         here ? Appearance::solid : Appearance::ghost);
  }
}

/// Each foundation's top card, and the head of the card that it wants next peeping out behind.
void CardsScene::drawSquared(const Frame& frame) const {
  const Stacking& pile = task().goal();
  const auto isBuilt = [&frame](Item element) { return frame.lists[element] == kBuilt; };
  for (const Item element : pile.bottomUp) {
    const Rect card = bodyIn(frame, kBuilt, element);
    const std::vector<Item>& next = pile.loads[element];
    if (!isBuilt(element)) {
      if (pile.supports[element].empty()) show(frame.picture, frame.marks, card, element, Appearance::ghost);
    } else if (next.empty() || !isBuilt(next.front())) {
      if (!next.empty())
        show(frame.picture, frame.marks, card.moved({0, -frame.plan.cell.height * kFan}), next.front(),
             Appearance::ghost);
      show(frame.picture, frame.marks, card, element, Appearance::solid);
    }
  }
}

void CardsScene::drawPlaces(const Frame& frame) const {
  for (const Rect& box : frame.places) drawSpot(frame.picture, bodyOf(kUnstated, box, frame.plan.cell));
}

}  // namespace stackyard::pile
