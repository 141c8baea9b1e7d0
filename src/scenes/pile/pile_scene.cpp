#include "scenes/pile/pile_scene.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "scenes/motion.hpp"
#include "scenes/paths.hpp"
#include "scenes/pile/editor.hpp"
#include "scenes/pile/selection.hpp"

namespace stackyard::pile {
namespace {

constexpr double kSmallestName = 9;

Rect boxIn(const GroundPlan& plan, const Position& position, int list, Item element) {
  const std::vector<Rect>& boxes = plan.regions[list].boxes;
  return list == kParked ? boxes[std::ranges::find(position[list], element) - position[list].begin()] : boxes[element];
}

void addTarget(Picture& picture, const Rect& box, int stack, Item element) {
  picture.add(Target{.box = box, .stack = stack, .item = element, .anchor = box.at(0.5, 0.1)});
}

}  // namespace

PileScene::PileScene(const Pile& puzzle)
    : Scene(puzzle), puzzle_(puzzle), layouts_{layFlat(task().start()), layFlat(task().goal())} {
  goalRows_ = static_cast<int>(Shelving(layoutOf(kBuilt)).rows());
  for (Item element = 0; element < task().size(); ++element) {
    longestName_ = std::max(longestName_, textWidth(shortName(task(), element), 1));
  }
}

Text PileScene::remarkOn(const Position& position) const {
  return tr("{built} of {elements} built", readable(position[kBuilt].size()), readable(task().size()));
}

Colour PileScene::colourOf(Item element) const {
  return rankColour(0.9 - 0.9 * layoutOf(kBuilt).blocks[element].row / std::max(goalRows_ - 1, 2));
}

Item PileScene::selectionIn(const Marks& marks) const {
  return !marks.editing && marks.selected < task().size() ? marks.selected : kUnstated;
}

void PileScene::show(Picture& picture, const Marks& marks, const Rect& body, Item element,
                     Appearance appearance) const {
  const Picture::Receding receding(picture, marks.recedes(element));
  drawElement(picture, body, element, appearance);
}

void PileScene::drawName(Picture& picture, const Rect& box, Item element, Colour colour) const {
  if (box.height < kSmallestName) return;
  const std::string name = shortName(task(), element);
  const double ems = textWidth(name, 1);
  // There is no room for more than an ellipsis.
  if (box.width < kSmallestName * std::min(ems, 2.0) + 2) return;
  const double fitting = (box.width - 8) / ems;
  picture.add(Label{.at = box.centre(),
                    .text = verbatim(name),
                    .colour = colour,
                    .size = std::clamp(std::min(box.height * 0.55, fitting), kSmallestName, 15.0),
                    .bold = true,
                    .mostWidth = box.width - 2});
}

void PileScene::tagIfNameless(const Frame& frame, const Rect& body, Item element) const {
  const std::string name = shortName(task(), element);
  if (body.height >= kSmallestName && body.width >= textWidth(name, kSmallestName) + 2) return;
  constexpr double kSize = 11;
  const double half = (textWidth(name, kSize) + kSize) / 2;
  const double x = std::max(frame.area.left + half, std::min(body.centre().x, frame.area.right() - half));
  frame.picture.tag({x, std::max(body.top - 12, frame.area.top)}, verbatim(name), colourOf(element), kSize);
}

Sizing PileScene::sizing() const {
  const Cell ideal = idealCell();
  return {.ideal = ideal,
          .widest = std::clamp(longestName_ * 13 + 24, ideal.width, 2 * ideal.width),
          .legible = {.width = 12 + kSmallestName * std::clamp(longestName_, 1.0, 5.0), .height = ideal.height / 4}};
}

GroundPlan PileScene::planAll(const Rect& area, int places) const {
  return planPiles(layouts_, places, area, sizing());
}

const GroundPlan& PileScene::planFor(const Rect& area, int places, std::optional<Side> editing) const {
  const std::tuple wanted(area, places, editing);
  if (std::exchange(plannedFor_, wanted) == wanted) return plan_;
  const int edited = editing == Side::start ? kOnStart : kBuilt;
  return plan_ = editing ? planOnePile(layoutOf(edited), edited, area, sizing()) : planAll(area, places);
}

Text PileScene::caption(int list) const {
  constexpr std::array kCaptions{phrase("Start pile"), phrase("Places"), phrase("Final pile")};
  return kCaptions[list];
}

int PileScene::placesShown(const Moment& moment) const {
  const int used = static_cast<int>(std::max(moment.before[kParked].size(), moment.after[kParked].size()));
  return std::max(used, std::min(puzzle_.places().value_or(used + 1), task().size()));
}

void PileScene::paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const {
  Rect rest = area;
  const double stripHeight = marks.editing ? kToolStrip : invitesSelection() && !marks.miniature ? kSelectionStrip : 0;
  const Rect strip = rest.cutBottom(std::min(stripHeight, area.height / 3));
  Frame frame{.picture = picture,
              .area = area,
              .plan = planFor(rest, placesShown(moment), marks.editing),
              .lists = listsIn(moment.after),
              .marks = marks};
  if (moment.moving() && !moment.moves.empty()) frame.lists[moment.moves.front().item] = kUnstated;
  if (marks.held && !marks.editing) frame.lists[marks.held->item] = kUnstated;

  drawRegions(frame);
  if (marks.editing) {
    drawEditor(picture, strip, task(), marks);
    return;
  }
  drawParked(frame, moment);
  const Item selected = selectionIn(marks);
  if (strip.height > 0) describeSelection(picture, strip, task(), selected);
  picture.nextLayer();
  if (selected != kUnstated && frame.lists[selected] != kUnstated) {
    const Rect box = boxIn(frame.plan, moment.after, frame.lists[selected], selected);
    tagIfNameless(frame, bodyOf(selected, box, frame.plan.cell), selected);
  }
  drawTravellers(frame, moment);
  if (marks.lastMove) drawLastMove(frame, moment);
}

void PileScene::drawRegions(const Frame& frame) const {
  for (const int list : {kOnStart, kParked, kBuilt}) {
    const GroundPlan::Region& region = frame.plan.regions[list];
    if (region.area.width <= 0) continue;
    Rect extent = region.boxes.empty() ? Rect::around(region.caption, 0, 0) : region.boxes.front();
    for (const Rect& box : region.boxes) extent.top = std::min(extent.top, box.top);
    frame.picture.add(
        Target{.box = region.area, .stack = list, .wholeStack = true, .anchor = {region.caption.x, extent.top - 4}});
    if (!frame.marks.miniature) {
      const bool none = list == kParked && region.boxes.empty();
      frame.picture.add(Label{.at = region.caption,
                              .text = none ? captionWithoutPlaces() : caption(list),
                              .colour = frame.picture.colours().mutedInk,
                              .bold = true,
                              .mostWidth = region.area.width});
    }
    if (list == kParked) {
      drawPlaces(frame);
      continue;
    }
    drawPile(frame, list);
    for (const Item element : stackingOf(list).bottomUp) {
      // What can't be picked up can be inspected, but mustn't catch a drop.
      const bool here = frame.lists[element] == list;
      const bool movable =
          frame.marks.editing || (list == kOnStart && here) || frame.marks.held == Move{.from = list, .item = element};
      if (movable || ((here || invitesSelection()) && !frame.marks.held)) {
        addTarget(frame.picture, region.boxes[element], movable ? list : kUnstated, element);
      }
    }
  }
}

/// When one leaves, those after it close up.
void PileScene::drawParked(const Frame& frame, const Moment& moment) const {
  const std::vector<Rect>& places = frame.plan.regions[kParked].boxes;
  const Stack& before = moment.before[kParked];
  const Stack& after = moment.after[kParked];
  for (std::size_t place = 0; place < after.size(); ++place) {
    const Item element = after[place];
    addTarget(frame.picture, places[place], kParked, element);
    if (frame.lists[element] != kParked) continue;
    const bool closesUp = place + 1 < before.size() && before[place + 1] == element;
    const Rect box = mix(places[closesUp ? place + 1 : place], places[place], ease(moment.fraction, 0.45, 1));
    show(frame.picture, frame.marks, bodyOf(element, box, {box.width, box.height}), element, Appearance::solid);
  }
}

void PileScene::drawLastMove(const Frame& frame, const Moment& moment) const {
  const GroundPlan& plan = frame.plan;
  const Move& move = moment.moves.front();
  const Point from = bodyOf(move.item, boxIn(plan, moment.before, move.from, move.item), plan.cell).centre();
  const Point to = bodyOf(move.item, boxIn(plan, moment.after, move.to, move.item), plan.cell).at(0.5, 0);
  frame.picture.trail(plan.cruisingY ? archPath(from, to, *plan.cruisingY, {40, 30}) : bentPath(from, to, 20));
}

void PileScene::drawTravellers(const Frame& frame, const Moment& moment) const {
  const GroundPlan& plan = frame.plan;
  const auto drawLifted = [&](const Rect& box, Item element) {
    const Rect body = bodyOf(element, box, plan.cell);
    show(frame.picture, frame.marks, body, element, Appearance::lifted);
    tagIfNameless(frame, body, element);
  };
  if (moment.moving() && !moment.moves.empty()) {
    const Move& move = moment.moves.front();
    const Rect from = boxIn(plan, moment.before, move.from, move.item);
    const Rect to = boxIn(plan, moment.after, move.to, move.item);
    const Rect size = mix(from, to, ease(moment.fraction, 0.25, 0.75));
    const Point centre = plan.cruisingY ? carry(from.centre(), to.centre(), *plan.cruisingY, moment.fraction)
                                        : mix(from.centre(), to.centre(), ease(moment.fraction));
    drawLifted(Rect::around(centre, size.width, size.height), move.item);
  }
  const std::optional<Move>& held = frame.marks.held;
  if (!held) return;
  const Rect home = boxIn(plan, moment.after, held->from, held->item);
  const Point centre = frame.marks.pointer.value_or(home.centre() - Point{0, std::min(14.0, plan.cell.height * 0.4)});
  drawLifted(Rect::around(centre, home.width, home.height), held->item);
}

}  // namespace stackyard::pile
