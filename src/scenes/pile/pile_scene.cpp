#include "scenes/pile/pile_scene.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "scenes/motion.hpp"
#include "scenes/paths.hpp"
#include "scenes/pile/editor.hpp"
#include "scenes/pile/routing.hpp"
#include "scenes/pile/selection.hpp"

namespace stackyard::pile {
namespace {

constexpr double kSmallestName = 9;

Rect boxIn(const GroundPlan& plan, const Position& position, int list, Item element) {
  if (list != kParked) return plan.regions[list].boxes[element];
  return plan.placesFor(position[list])[std::ranges::find(position[list], element) - position[list].begin()];
}

/// The channel above an element may lie over another's face, so it isn't part of the target.
void addTarget(Picture& picture, Rect box, const Rect& body, int stack, Item element) {
  box.cutTop(body.top - box.top);
  picture.add(Target{.box = box, .stack = stack, .item = element, .anchor = box.at(0.5, 0.1)});
}

/// The height of the middle of an element that is carried over the piles; nothing if it goes to another band.
std::optional<double> cruisingHeight(const GroundPlan& plan, const Move& move, double height) {
  const GroundPlan::Region& from = plan.regions[move.from];
  if (from.top != plan.regions[move.to].top) return std::nullopt;
  return std::max(from.top - height * 0.6, from.area.top + height / 2);
}

/// In the order after the step. Places make room for an element that comes, and close up when one has left.
std::vector<Rect> placesInMotion(const GroundPlan& plan, const Moment& moment) {
  const Stack& parked = moment.before[kParked];
  std::vector<Rect> before = plan.placesFor(parked);
  std::vector<Rect> places = plan.placesFor(moment.after[kParked]);
  const auto leaving = std::ranges::find(parked, moment.moves.front().item);
  if (leaving != parked.end()) {
    before.erase(before.begin() + (leaving - parked.begin()));
    before.push_back(places.back());
  }
  const double share = leaving != parked.end() ? ease(moment.fraction, 0.45, 1) : ease(moment.fraction, 0, 0.6);
  for (std::size_t place = 0; place < places.size(); ++place) places[place] = mix(before[place], places[place], share);
  return places;
}

/// Where the line from the middle of the box to `outside` leaves it.
Point edgeOf(const Rect& box, Point outside) {
  const Point ray = outside - box.centre();
  return box.centre() + ray * (0.5 / std::max({std::abs(ray.x) / box.width, std::abs(ray.y) / box.height, 0.5}));
}

}  // namespace

PileScene::PileScene(const Pile& puzzle, Layouts layouts)
    : Scene(puzzle), puzzle_(puzzle), layouts_(std::move(layouts)) {
  const std::vector<RowSpan> spans = rowSpans(task().goal(), std::vector<Footprint>(task().size()));
  for (Item element = 0; element < task().size(); ++element) {
    goalRows_.push_back(spans[element].row);
    highestRow_ = std::max(highestRow_, spans[element].row);
    longestName_ = std::max(longestName_, textWidth(shortName(task(), element), 1));
  }
}

Text PileScene::remarkOn(const Position& position) const {
  return tr("{built} of {elements} built", readable(position[kBuilt].size()), readable(task().size()));
}

Colour PileScene::colourOf(Item element) const { return rankColour(0.9 - 0.9 * goalRows_[element] / highestRow_); }

Item PileScene::selectionIn(const Marks& marks) const {
  return !marks.editing && marks.selected < task().size() ? marks.selected : kUnstated;
}

void PileScene::show(Picture& picture, const Marks& marks, const Rect& body, Item element,
                     Appearance appearance) const {
  if (!body.overlaps(marks.window)) return;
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
                    .size = std::clamp(std::min(box.height * 0.58, fitting), kSmallestName, 17.0),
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

double PileScene::legibleWidth() const { return 10 + kSmallestName * std::clamp(longestName_, 1.0, 5.0); }

Rect PileScene::bodyIn(const Frame& frame, int list, Item element) const {
  return bodyOf(element, frame.plan.regions[list].boxes[element], frame.plan.cell);
}

std::vector<Point> PileScene::pathIn(const Frame& frame, int list, const FlatLayout::Link& link) const {
  const Cell cell = frame.plan.cell;
  const std::vector<Rect>& boxes = frame.plan.regions[list].boxes;
  if (boxes[link.upper].bottom() > frame.marks.window.bottom() || boxes[link.lower].bottom() < frame.marks.window.top)
    return {};
  return pathOf(link, {.upper = bodyIn(frame, list, link.upper),
                       .lower = bodyIn(frame, list, link.lower),
                       .left = boxes[link.lower].left - layoutOf(list).blocks[link.lower].left * cell.width,
                       .cell = {cell.width, cell.height}});
}

void PileScene::drawArrows(const Frame& frame, int list, bool withFaint) const {
  const Palette& colours = frame.picture.colours();
  const double width = std::clamp(frame.plan.cell.height * 0.03, 0.5, 1.6);
  for (const FlatLayout::Link& link : layoutOf(list).links) {
    if (!withFaint && frame.lists[link.upper] != list) continue;
    std::vector<Point> path = pathIn(frame, list, link);
    const Colour colour = mix(colours.stage, colours.mutedInk, frame.lists[link.upper] == list ? 1 : 0.38);
    if (width < 0.7) {
      frame.picture.polyline(path, width, colour);
    } else {
      frame.picture.arrow(std::move(path), width, colour);
    }
  }
}

const GroundPlan& PileScene::planFor(const Rect& area, double zoom, int places, std::optional<Side> editing) const {
  const std::tuple wanted(area, places, editing);
  if (std::exchange(plannedFor_, wanted) != wanted) {
    Sizing asked = sizing();
    const int edited = editing == Side::start ? kOnStart : kBuilt;
    if (editing)
      asked.arrangements = {{edited == kOnStart ? 0 : kUnstated, kUnstated, edited == kBuilt ? 0 : kUnstated}};
    plan_ = editing ? planPiles(layoutToEdit(edited), 0, layoutToEdit(edited), area, asked)
                    : planPiles(layoutOf(kOnStart), places, layoutOf(kBuilt), area, asked);
    zoom_ = 0;
  }
  // A plan of its own for each zoom would rearrange the piles under the pointer.
  if (std::exchange(zoom_, zoom) != zoom) zoomedPlan_ = plan_.zoomed(area.at(0, 0), zoom);
  return zoomedPlan_;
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
  const bool invites = invitesSelection() && !marks.miniature;
  const double stripHeight = std::min(marks.editing ? kToolStrip : (invites ? kSelectionStrip : 0),
                                      marks.window.height / (marks.editing ? 3 : 6));
  const Rect strip = Rect(marks.window).cutBottom(stripHeight);
  const Rect unzoomed{area.left, area.top, marks.window.width, marks.window.height - stripHeight};
  const GroundPlan& plan = planFor(unzoomed, area.width / unzoomed.width, placesShown(moment), marks.editing);
  const Sizing asked = sizing();
  const bool full = plan.cell.width >= asked.ideal.width && plan.cell.height >= asked.ideal.height;
  picture.setFit(
      {area, full ? Fit::Size::full : (asked.legibility(plan.cell) < 1 ? Fit::Size::cramped : Fit::Size::legible)});

  Frame frame{.picture = picture,
              .area = area,
              .plan = plan,
              .lists = listsIn(moment.after),
              .places = plan.placesFor(moment.after[kParked]),
              .marks = marks};
  if (moment.moving() && !moment.moves.empty()) {
    frame.lists[moment.moves.front().item] = kUnstated;
    frame.places = placesInMotion(plan, moment);
  }
  if (marks.held && !marks.editing) frame.lists[marks.held->item] = kUnstated;

  drawBackdrop(frame);
  drawRegions(frame);
  if (!marks.editing) drawParked(frame, moment);
  // Under the names, which stay legible.
  if (marks.lastMove) drawLastMove(frame, moment);
  picture.nextLayer();
  if (marks.window != area) picture.add(Shape{.box = strip, .fill = picture.colours().stage});
  if (marks.editing) return drawEditor(picture, strip, task(), marks);

  const Item selected = selectionIn(marks);
  if (invites) describeSelection(picture, strip, task(), selected, marks.still);
  if (selected != kUnstated && frame.lists[selected] != kUnstated) {
    tagIfNameless(frame, bodyOf(selected, boxIn(plan, moment.after, frame.lists[selected], selected), plan.cell),
                  selected);
  }
  picture.nextLayer();
  drawTravellers(frame, moment);
}

void PileScene::drawRegions(const Frame& frame) const {
  for (const int list : {kOnStart, kParked, kBuilt}) {
    const GroundPlan::Region& region = frame.plan.regions[list];
    if (region.area.width <= 0) continue;
    double top = region.caption.y;
    for (const Rect& box : list == kParked ? frame.places : region.boxes) top = std::min(top, box.top);
    frame.picture.add(
        Target{.box = region.area, .stack = list, .wholeStack = true, .anchor = {region.caption.x, top - 4}});
    if (!frame.marks.miniature) {
      const bool none = list == kParked && frame.places.empty();
      frame.picture.add(Label{.at = region.caption,
                              .text = none ? captionWithoutPlaces() : caption(list),
                              .colour = frame.picture.colours().mutedInk,
                              .bold = true,
                              .mostWidth = region.area.width + 20});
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
        addTarget(frame.picture, region.boxes[element], bodyIn(frame, list, element), movable ? list : kUnstated,
                  element);
      }
    }
  }
}

void PileScene::drawParked(const Frame& frame, const Moment& moment) const {
  const Stack& parked = moment.after[kParked];
  for (std::size_t place = 0; place < parked.size(); ++place) {
    const Item element = parked[place];
    const Rect body = bodyOf(element, frame.places[place], frame.plan.cell);
    addTarget(frame.picture, frame.places[place], body, kParked, element);
    if (frame.lists[element] == kParked) show(frame.picture, frame.marks, body, element, Appearance::solid);
  }
}

void PileScene::drawLastMove(const Frame& frame, const Moment& moment) const {
  const Move& move = moment.moves.front();
  const auto bodyAt = [&](int list, const Rect& place) {
    return list == kParked ? bodyOf(move.item, place, frame.plan.cell) : bodyIn(frame, list, move.item);
  };
  // The places have closed up, so the one that has become free is the first after those in use.
  const std::size_t parked = moment.after[kParked].size();
  const Rect from = bodyAt(move.from, move.from == kParked ? frame.places[parked] : Rect());
  const Rect to = bodyAt(move.to, move.to == kParked ? frame.places[parked - 1] : Rect());
  const double width = std::clamp(frame.plan.cell.height / 12, 2.0, 3.0);
  const bool usesPlace = move.from == kParked || move.to == kParked;
  const std::optional<double> over = cruisingHeight(frame.plan, move, 16);
  if (over && (!usesPlace || frame.plan.regions[kParked].floors.size() == 1))
    return frame.picture.trail(archPath(from.at(0.5, 0), to.at(0.5, 0), *over, {56, 32}), width);
  const Point span = to.centre() - from.centre();
  const double bend = std::clamp(span.x * 0.14, -48.0, 48.0);
  const Point summit = mix(from.centre(), to.centre(), 0.5) - Point{0, 2 * std::abs(bend)};
  frame.picture.trail(bentPath(edgeOf(from, summit), edgeOf(to, summit), bend), width);
}

void PileScene::drawTravellers(const Frame& frame, const Moment& moment) const {
  const GroundPlan& plan = frame.plan;
  const auto drawLifted = [&](Item element, const Rect& body, Point centre) {
    const Rect moved = body.moved(centre - body.centre());
    show(frame.picture, frame.marks, moved, element, Appearance::lifted);
    tagIfNameless(frame, moved, element);
  };
  if (moment.moving() && !moment.moves.empty()) {
    const Move& move = moment.moves.front();
    const Rect body = bodyOf(move.item, boxIn(plan, moment.before, move.from, move.item), plan.cell);
    const Point to = bodyOf(move.item, boxIn(plan, moment.after, move.to, move.item), plan.cell).centre();
    const std::optional<double> over = cruisingHeight(plan, move, body.height);
    drawLifted(move.item, body,
               over ? carry(body.centre(), to, *over, moment.fraction) : mix(body.centre(), to, ease(moment.fraction)));
  }
  const std::optional<Move>& held = frame.marks.held;
  if (!held) return;
  const Rect home = bodyOf(held->item, boxIn(plan, moment.after, held->from, held->item), plan.cell);
  drawLifted(held->item, home,
             frame.marks.pointer.value_or(home.centre() - Point{0, std::min(14.0, plan.cell.height * 0.4)}));
}

}  // namespace stackyard::pile
