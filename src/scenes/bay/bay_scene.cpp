#include "scenes/bay/bay_scene.hpp"

#include <ranges>

#include "core/text.hpp"
#include "scenes/bay/container.hpp"
#include "scenes/paths.hpp"

namespace stackyard::bay {
namespace {

constexpr double kLetterRow = 26;
constexpr double kNoteRow = 14;
constexpr double kBreathingRoom = 4;

void addTargets(Picture& picture, const BayGeometry& geometry, const Position& position, bool everyContainer) {
  for (int stack = 0; stack < std::ssize(position); ++stack) {
    const auto height = static_cast<int>(position[stack].size());
    picture.add(Target{.box = geometry.column(stack),
                       .stack = stack,
                       .item = height > 0 ? position[stack].back() : kUnstated,
                       .wholeStack = true,
                       .anchor = geometry.slot(stack, height).at(0.5, 0.8)});
    for (int tier = 0; everyContainer && tier < height; ++tier) {
      picture.add(Target{.box = geometry.slot(stack, tier),
                         .stack = stack,
                         .item = position[stack][tier],
                         .anchor = geometry.slot(stack, tier).centre()});
    }
  }
}

/// From where the container stood to where it was set down, over the stacks between.
void drawLastMove(Picture& picture, const BayGeometry& geometry, const Moment& moment) {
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

Text BayScene::noteOnStack(int stack) const {
  const std::string label = abridged(puzzle_.stackLabel(stack));
  return series(phrase("{label}: {value}"), {verbatim(label), zoneOf(stack)});
}

void BayScene::drawQuay(Picture& picture, const BayGeometry& geometry, bool lettered) const {
  const Palette& colours = picture.colours();
  if (lettered) picture.shadow(geometry.quay.moved({0, 4}), 4, 8, 0.6);
  picture.add(Shape{.box = geometry.quay, .fill = colours.ground, .radius = 3, .finish = Finish::slab});
  // If stacks are narrow, only every few get a letter.
  const int lettersApart = geometry.cell.x >= (puzzle_.stackCount() > 26 ? 15 : 9)
                               ? 1
                               : 5 * (1 + static_cast<int>(4 / std::max(geometry.cell.x, 0.5)));
  const double letterRoom = geometry.cell.x * lettersApart;
  for (int stack = 0; stack < puzzle_.stackCount(); ++stack) {
    const Rect room{geometry.slot(stack, 0).left, geometry.bay.top, geometry.cell.x, geometry.bay.height};
    picture.add(Shape{.box = room, .fill = colours.ink.faded(0.035), .radius = 3, .stroke = colours.line});
    if (!lettered || stack % lettersApart != 0) continue;
    const Point letter{room.centre().x, geometry.quay.top + kLetterRow / 2};
    picture.add(Label{.at = letter,
                      .text = verbatim(puzzle_.stackName(stack)),
                      .colour = colours.ink,
                      .size = std::min(lettersApart == 1 ? 14.0 : 11.0, letterRoom * 0.7),
                      .bold = true});
    picture.add(Label{.at = letter + Point{0, kNoteRow + 2},
                      .text = noteOnStack(stack),
                      .colour = colours.ink,
                      .size = 11.5,
                      .mostWidth = letterRoom});
  }
}

void BayScene::paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const {
  const bool noted = std::ranges::any_of(std::views::iota(0, puzzle_.stackCount()),
                                         [this](int stack) { return !noteOnStack(stack).empty(); });
  const double legend = marks.miniature ? 4 : kLetterRow + (noted ? kNoteRow + 2 : 0);
  const BayGeometry geometry(puzzle_, area.inset(0, marks.miniature ? 0 : kBreathingRoom),
                             {.crane = !marks.miniature, .ship = hasShip_, .legend = legend});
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
  std::vector<Rect> boxes(puzzle_.containerCount());
  for (int stack = 0; stack < std::ssize(standing); ++stack) {
    for (int tier = 0; tier < std::ssize(standing[stack]); ++tier)
      boxes[standing[stack][tier]] = geometry.slot(stack, tier);
  }
  const std::vector<Item> aboard = marks.editing ? std::vector<Item>() : shipped(standing);
  for (int index = 0; index < std::ssize(aboard); ++index) boxes[aboard[index]] = geometry.berth(index);
  for (int index = 0; index < pose.trip; ++index) boxes[trips[index].item] = trips[index].to;

  Item lifted = pose.trip < std::ssize(trips) ? trips[pose.trip].item : kUnstated;
  if (marks.held) {
    lifted = marks.held->item;
    const Point waiting{geometry.slot(marks.held->from, 0).centre().x, geometry.cruisingY + geometry.cell.y / 2};
    Point centre = marks.pointer.value_or(waiting);
    centre = {std::clamp(centre.x, geometry.girder.left, geometry.girder.right()), std::max(centre.y, waiting.y)};
    pose.load = pose.grip = Rect::around(centre, geometry.cell.x, geometry.cell.y);
  }

  drawQuay(picture, geometry, !marks.miniature);
  if (hasShip_) drawShip(picture, geometry);
  if (!marks.miniature) drawGantry(picture, geometry);
  for (Item item = 0; item < std::ssize(boxes); ++item) {
    if (item != lifted)
      drawContainer(picture, puzzle_, {item, boxes[item], bad[item], leaving[item], marks.recedes(item)});
  }
  addTargets(picture, geometry, moment.after, marks.editing.has_value());
  picture.nextLayer();
  if (!marks.miniature) drawHoist(picture, geometry, pose.grip);
  if (lifted != kUnstated)
    drawContainer(picture, puzzle_, {lifted, pose.load, bad[lifted], leaving[lifted], marks.recedes(lifted)});
  if (marks.lastMove) drawLastMove(picture, geometry, moment);
}

}  // namespace stackyard::bay
