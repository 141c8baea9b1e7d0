#include "scenes/bay/bay_scene.hpp"

#include "core/text.hpp"
#include "scenes/bay/container.hpp"
#include "scenes/bay/rulers.hpp"
#include "scenes/paths.hpp"

namespace stackyard::bay {
namespace {

/// In less, the containers need the room more.
constexpr double kLeastHeightForKey = 170;
constexpr double kBreathingRoom = 4;

void addTargets(Picture& picture, const BayGeometry& geometry, const Position& position, bool everyContainer) {
  for (int stack = 0; stack < std::ssize(position); ++stack) {
    const auto height = static_cast<int>(position[stack].size());
    picture.add(Target{.box = geometry.column(stack),
                       .stack = stack,
                       .item = height > 0 ? position[stack].back() : kUnstated,
                       .wholeStack = true,
                       .anchor = geometry.slot(stack, height).at(0.5, 0.8)});
    for (int tier = everyContainer ? 0 : std::max(height - 1, 0); tier < height; ++tier) {
      picture.add(Target{.box = geometry.slot(stack, tier),
                         .stack = stack,
                         .item = position[stack][tier],
                         .anchor = geometry.slot(stack, tier).centre()});
    }
  }
}

void drawStackOutlines(Picture& picture, const BayGeometry& geometry, int stacks) {
  const Palette& colours = picture.colours();
  for (int stack = 0; stack < stacks; ++stack) {
    const Rect room{geometry.slot(stack, 0).left, geometry.bay.top, geometry.cell.x, geometry.bay.height};
    picture.add(Shape{.box = room, .fill = colours.ink.faded(0.035), .radius = 3, .stroke = colours.line});
  }
}

/// By item: where each container stands, in the bay or aboard.
std::vector<Rect> boxesOf(const BayGeometry& geometry, int containers, const Position& standing,
                          const std::vector<Item>& aboard, std::span<const Trip> made) {
  std::vector<Rect> boxes(containers);
  for (int stack = 0; stack < std::ssize(standing); ++stack) {
    for (int tier = 0; tier < std::ssize(standing[stack]); ++tier)
      boxes[standing[stack][tier]] = geometry.slot(stack, tier);
  }
  for (int index = 0; index < std::ssize(aboard); ++index) boxes[aboard[index]] = geometry.berth(index);
  for (const Trip& trip : made) boxes[trip.item] = trip.to;
  return boxes;
}

}  // namespace

Text BayScene::remarkOn(const Position& position) const {
  const int count = puzzle_.badlyPlacedCount(position);
  return count == 0 ? tr("None badly placed") : trn("{count} badly placed", "{count} badly placed", count);
}

std::vector<bool> BayScene::due(const Position& /*position*/) const {
  return std::vector<bool>(puzzle_.containerCount());
}

std::vector<Trip> BayScene::tripsOf(const BayGeometry& geometry, const Moment& moment) const {
  if (!moment.moving()) return {};
  const Move& move = moment.moves.front();
  Position relocated = moment.before;
  relocated[move.from].pop_back();
  std::vector<Trip> trips{{move.item, geometry.slot(move.from, static_cast<int>(relocated[move.from].size())),
                           geometry.slot(move.to, static_cast<int>(relocated[move.to].size()))}};
  relocated[move.to].push_back(move.item);
  for (const Trip& trip : furtherTrips(geometry, relocated)) trips.push_back(trip);
  return trips;
}

std::string BayScene::nameOf(Item container) const {
  const std::string id = puzzle_.itemId(container);
  return id.empty() ? puzzle_.itemName(container) : abridged(id);
}

Text BayScene::describe(const Step& step) const {
  const auto isStack = [this](int stack) { return stack >= 0 && stack < puzzle_.stackCount(); };
  if (step.size() != 1 || !isStack(step.front().from) || !isStack(step.front().to)) return Scene::describe(step);
  const Move& move = step.front();
  const Text what = move.item >= 0 && move.item < puzzle_.containerCount()
                        ? named(itemNoun(), nameOf(move.item))
                        : message(kTopItemInWords, {itemNoun().word});
  return message(kMoveInWords, {what, stackTitle(puzzle_, move.from), stackTitle(puzzle_, move.to)});
}

Text BayScene::explain(const Refusal& refusal) const {
  const Move& move = refusal.move;
  // The puzzle's sentence has priorities and letters, in the order of the move's item and then its obstacle.
  const int stack = refusal.rule == "full" ? move.to : move.from;
  std::vector<Item> containers{refusal.obstacle, move.item};
  Texts arguments;
  for (const Text& argument : refusal.sentence.arguments()) {
    const Item next = containers.empty() || refusal.rule == "full" ? kUnstated : containers.back();
    if (stack != kUnstated && argument == verbatim(puzzle_.stackName(stack))) {
      arguments.push_back(verbatim(stackTitle(puzzle_, stack)));
    } else if (next != kUnstated && argument == verbatim(puzzle_.itemName(next))) {
      arguments.push_back(verbatim(nameOf(next)));
      containers.pop_back();
    } else {
      arguments.push_back(argument);
    }
  }
  return {refusal.sentence.kind(), refusal.sentence.source(), std::move(arguments)};
}

/// A labelled stack keeps its letter too, which is its key and its name in files.
Text BayScene::noteOnStack(int stack) const {
  const std::string letter = puzzle_.stackLabel(stack).empty() ? "" : puzzle_.stackName(stack);
  return series(phrase("{label}: {value}"), {verbatim(letter), zoneOf(stack)});
}

Fit::Size BayScene::sizeOf(const BayGeometry& geometry) const {
  constexpr Point kComfortable{32, 15};
  constexpr int kMostInASmallBay = 60;
  if (geometry.cell.x >= BayGeometry::kWidest) return Fit::Size::full;
  bool legible = puzzle_.containerCount() <= kMostInASmallBay && geometry.cell.x >= kComfortable.x &&
                 geometry.cell.y >= kComfortable.y;
  for (Item item = 0; legible && item < puzzle_.containerCount(); ++item)
    legible = showsName(puzzle_, item, geometry.cell);
  return legible ? Fit::Size::legible : Fit::Size::cramped;
}

/// From where the container stood to where it was set down, over the stacks between.
void BayScene::drawLastMove(Picture& picture, const BayGeometry& geometry, const Moment& moment) const {
  const Move& move = moment.moves.front();
  const auto freeSlot = [&](int stack) { return geometry.slot(stack, static_cast<int>(moment.before[stack].size())); };
  const Rect source = freeSlot(move.from).moved({0, geometry.cell.y});
  const Rect target = freeSlot(move.to);
  double highest = std::min(source.centre().y, target.top);
  for (int stack = std::min(move.from, move.to) + 1; stack < std::max(move.from, move.to); ++stack)
    highest = std::min(highest, freeSlot(stack).bottom());
  const double clearance = std::max(geometry.cell.y * 0.6, 14.0);
  picture.trail(
      archPath(source.centre(), target.at(0.5, 0), highest - clearance, {geometry.cell.x * 0.5, clearance * 0.7}),
      std::clamp(geometry.cell.y / 12, 2.0, 3.5));
  if (showsName(puzzle_, move.item, geometry.cell)) return;
  const std::string name = nameOf(move.item);
  const double half = textWidth(name, 11) / 2 + 6;
  const double x = std::max(geometry.extent.left + half, std::min(target.centre().x, geometry.extent.right() - half));
  picture.nextLayer();
  picture.tag({x, std::max(highest - clearance - 12, geometry.extent.top + 9)}, verbatim(name),
              picture.colours().accent, 11);
}

void BayScene::paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const {
  Texts notes;
  notes.reserve(puzzle_.stackCount());
  for (int stack = 0; stack < puzzle_.stackCount(); ++stack) notes.push_back(noteOnStack(stack));
  const bool noted = !std::ranges::all_of(notes, &Text::empty);
  const bool keyed = !marks.miniature && marks.window.height >= kLeastHeightForKey;
  const std::vector<KeyEntry> key =
      keyed ? containerKey(picture.colours(), puzzle_, hasShip_) : std::vector<KeyEntry>();
  Rect window = marks.window;
  const Rect keyStrip = cutKey(picture, window, key);
  Rect room = area.inset(0, marks.miniature ? 0 : kBreathingRoom);
  room.cutBottom(keyStrip.height);
  const double legend = kStackNameRow + (noted ? kStackNoteRow - 2 : 0);
  const BayGeometry geometry(puzzle_, room,
                             {.crane = !marks.miniature,
                              .ship = hasShip_,
                              .legend = marks.miniature ? 4 : legend,
                              .ruler = marks.miniature ? 0 : kTierRuler});
  Rect growing = geometry.extent;
  const Point margins{growing.cutLeft(kTierRuler).width,
                      growing.cutBottom(geometry.quay.height).height + kBreathingRoom + keyStrip.height};
  picture.setFit({growing, sizeOf(geometry), margins});

  const std::vector<Trip> trips = tripsOf(geometry, moment);
  const auto overTarget = [&](const Step& step) {
    return geometry.slot(step.empty() ? 0 : step.front().to, 0).centre().x;
  };
  CranePose pose = poseCrane(geometry, trips, overTarget(moment.previous), overTarget(moment.moves), moment.fraction);

  // Containers stand as they did before the step, except for the trips already made.
  const Position& standing = moment.moving() ? moment.before : moment.after;
  const bool plain = marks.miniature || marks.editing == Side::goal;
  const std::vector<bool> none(puzzle_.containerCount());
  const std::vector<bool> bad = plain ? none : puzzle_.badlyPlaced(pose.trip > 0 ? moment.after : standing);
  const std::vector<bool> leaving = marks.editing ? none : due(standing);
  const std::vector<Rect> boxes =
      boxesOf(geometry, puzzle_.containerCount(), standing, marks.editing ? std::vector<Item>() : shipped(standing),
              std::span(trips).first(pose.trip));

  Item lifted = pose.trip < std::ssize(trips) ? trips[pose.trip].item : kUnstated;
  if (marks.held) {
    lifted = marks.held->item;
    const Point waiting{geometry.slot(marks.held->from, 0).centre().x, geometry.cruisingY + geometry.cell.y / 2};
    Point centre = marks.pointer.value_or(waiting);
    centre = {std::clamp(centre.x, geometry.girder.left, geometry.girder.right()), std::max(centre.y, waiting.y)};
    pose.load = pose.grip = Rect::around(centre, geometry.cell.x, geometry.cell.y);
  }

  if (!marks.miniature) picture.shadow(geometry.quay.moved({0, 3}), 4, 5, 0.5);
  drawStackOutlines(picture, geometry, puzzle_.stackCount());
  if (hasShip_) drawShip(picture, geometry);
  if (!marks.miniature) drawGantry(picture, geometry);
  for (Item item = 0; item < std::ssize(boxes); ++item) {
    if (item != lifted && boxes[item].overlaps(window))
      drawContainer(picture, puzzle_, {item, boxes[item], bad[item], leaving[item], marks.recedes(item)});
  }
  addTargets(picture, geometry, moment.after, marks.editing.has_value());
  picture.nextLayer();
  if (!marks.miniature) drawHoist(picture, geometry, pose.grip);
  if (lifted != kUnstated)
    drawContainer(picture, puzzle_, {lifted, pose.load, bad[lifted], leaving[lifted], marks.recedes(lifted)});
  if (marks.lastMove) drawLastMove(picture, geometry, moment);

  picture.nextLayer();
  if (!marks.miniature) drawTierNumbers(picture, puzzle_, geometry, window);
  drawQuay(picture, puzzle_, geometry, window, notes);
  // The key follows the quay, unless that is out of view.
  const Rect strip = keyStrip.moved({0, std::min(0.0, geometry.quay.bottom() + kBreathingRoom - keyStrip.top)});
  if (marks.window != area) picture.add(Shape{.box = strip, .fill = picture.colours().stage});
  drawKey(picture, strip, key);
}

}  // namespace stackyard::bay
