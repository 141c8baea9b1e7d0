#include "scenes/pile/cards.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "scenes/pile/card_face.hpp"
#include "scenes/pile/selection.hpp"

namespace stackyard::pile {
namespace {

constexpr int kMostCards = 208;
constexpr double kCardCaptionHeight = 24;
// In card widths.
constexpr double kCardHeight = 1.3;
constexpr double kFan = 0.42;
constexpr double kGap = 0.4;

double cornerOf(const Rect& card) { return card.width * 0.09; }

/// Deals a pile downwards from the middle of the area's top edge, each row `fan` below the one that it lies on.
void deal(GroundPlan::Region& region, const FlatLayout& layout, Cell card, double fan) {
  Shelving shelving(layout);
  shelving.standIn(region.area, card);
  for (const FlatLayout::Block& block : layout.blocks) {
    const double top = region.area.top + kCardCaptionHeight + block.row * fan;
    region.boxes.push_back({shelving.boxOf(block).centre().x - card.width / 2, top, card.width, card.height});
  }
}

}  // namespace

CardsScene::CardsScene(const Pile& puzzle) : PileScene(puzzle) {
  const auto branches = [](const std::vector<Item>& neighbours) { return neighbours.size() > 1; };
  squared_ =
      std::ranges::none_of(task().goal().supports, branches) && std::ranges::none_of(task().goal().loads, branches);
}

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

GroundPlan CardsScene::planAll(const Rect& area, int places) const {
  const Shelving tableau(layoutOf(kOnStart));
  const Shelving foundations(layoutOf(kBuilt));
  const double cells = std::max(places, 1);
  const double upperHeight = kCardHeight + (squared_ ? 0 : (foundations.rows() - 1) * kFan);
  const double lowerHeight = kCardHeight + (tableau.rows() - 1) * kFan;
  const double upperWidth = cells + kGap + foundations.columns();
  const double width =
      std::min({96.0, area.width / std::max(upperWidth, tableau.columns()),
                std::max(area.height / 4, area.height - 2 * kCardCaptionHeight - 8) / (upperHeight + lowerHeight)});

  GroundPlan plan{.cell = {width, width * kCardHeight}};
  auto& [start, parked, built] = plan.regions;
  // Cards that are small for lack of height still leave their captions room.
  const double tableWidth =
      std::min(area.width, std::max({width * (upperWidth + 1), width * tableau.columns(), 260.0}));
  Rect table = Rect::around(area.centre(), tableWidth,
                            std::min(area.height, width * (upperHeight + lowerHeight) + 2 * kCardCaptionHeight + 8));
  built.area = table.cutTop(width * upperHeight + kCardCaptionHeight + 8);
  parked.area = built.area.cutLeft(cells * width + (tableWidth - (upperWidth - kGap) * width) / 2);
  start.area = table;

  deal(start, layoutOf(kOnStart), plan.cell, width * kFan);
  deal(built, layoutOf(kBuilt), plan.cell, squared_ ? 0 : width * kFan);
  for (int place = 0; place < places; ++place) {
    parked.boxes.push_back({parked.area.centre().x + (place - cells / 2) * width, parked.area.top + kCardCaptionHeight,
                            width, plan.cell.height});
  }
  for (GroundPlan::Region& region : plan.regions)
    region.caption = region.area.at(0.5, 0) + Point{0, kCardCaptionHeight / 2};
  return plan;
}

Rect CardsScene::bodyOf(Item /*element*/, const Rect& box, Cell cell) const { return box.inset(cell.width * 0.05); }

void CardsScene::drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const {
  const Palette& colours = picture.colours();
  const bool lifted = appearance == Appearance::lifted;
  if (appearance != Appearance::ghost)
    picture.shadow(body.moved({0, lifted ? 7.0 : 0.5}), cornerOf(body), lifted ? 10 : 2.5, 0.9);
  picture.add(Shape{.box = body,
                    .fill = appearance == Appearance::ghost ? colours.well : rgb(colours.dark ? 0xE9E7E1 : 0xFFFFFF),
                    .radius = cornerOf(body),
                    .stroke = appearance == Appearance::ghost ? colours.line : rgb(0xC4C0B6)});
  drawCardFace(picture, body, shortName(task(), element),
               appearance == Appearance::ghost ? mix(colours.well, colours.mutedInk, 0.55) : Colour());
}

void CardsScene::drawPile(const Frame& frame, int list) const {
  const Stacking& pile = stackingOf(list);
  const std::vector<Rect>& boxes = frame.plan.regions[list].boxes;
  const auto isHere = [&](Item element) { return frame.lists[element] == list; };
  const bool squared = squared_ && list == kBuilt && !frame.marks.editing;
  for (const Item element : pile.bottomUp) {
    const bool hidden = squared && (isHere(element) ? std::ranges::any_of(pile.loads[element], isHere)
                                                    : !pile.supports[element].empty());
    if (hidden || (list == kOnStart && !isHere(element))) continue;
    show(frame.picture, frame.marks, bodyOf(element, boxes[element], frame.plan.cell), element,
         isHere(element) ? Appearance::solid : Appearance::ghost);
  }
}

void CardsScene::drawPlaces(const Frame& frame) const {
  const Palette& colours = frame.picture.colours();
  for (const Rect& box : frame.plan.regions[kParked].boxes) {
    const Rect body = bodyOf(kUnstated, box, frame.plan.cell);
    frame.picture.add(Shape{.box = body, .fill = colours.well, .radius = cornerOf(body), .stroke = colours.line});
  }
}

}  // namespace stackyard::pile
