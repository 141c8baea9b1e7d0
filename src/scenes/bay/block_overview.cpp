#include "scenes/bay/block_overview.hpp"

#include <numbers>

#include "scenes/bay/bay_geometry.hpp"
#include "scenes/bay/crane.hpp"
#include "scenes/bay/rulers.hpp"

namespace stackyard::bay {
namespace {

// In tiers' heights.
constexpr Point kRecession{0.62, -0.5};
constexpr double kShortestPitch = 2.4;
constexpr double kLongestPitch = 6.6;
constexpr double kHeadroom = 1.9;
// In rows: where the gantry's rails run, before the lane and beyond the last row.
constexpr double kFrontRail = kLaneRow - 0.4;
constexpr double kBackRail = 0.4;
constexpr double kBayTitleRow = 22;
constexpr double kLargestUnit = 34;

double rowsSpanned(const BayPuzzle& puzzle) { return puzzle.rows() + kBackRail - kFrontRail; }
double unitsHigh(const BayPuzzle& puzzle) {
  return puzzle.tiers() + kHeadroom + 0.4 - rowsSpanned(puzzle) * kRecession.y;
}
double unitFor(const BayPuzzle& puzzle, double width) {
  return std::min(width / (puzzle.bays() * kShortestPitch + rowsSpanned(puzzle) * kRecession.x + 1), kLargestUnit);
}

}  // namespace

BlockOverview::BlockOverview(const BayPuzzle& puzzle, const Colouring& colouring, const Rect& area)
    : puzzle_(puzzle), colouring_(colouring) {
  unit_ = std::max(std::min(unitFor(puzzle, area.width), (area.height - kBayTitleRow) / unitsHigh(puzzle)), 0.05);
  depth_ = kRecession * unit_;
  const double receding = rowsSpanned(puzzle) * depth_.x;
  pitch_ = std::min((area.width - receding - unit_) / puzzle.bays(), kLongestPitch * unit_);
  length_ = pitch_ * 0.7;
  const Rect all =
      Rect::around(area.centre(), pitch_ * puzzle.bays() + receding, unit_ * unitsHigh(puzzle) + kBayTitleRow);
  origin_ = Point{all.left + (pitch_ - length_) / 2, all.bottom() - kBayTitleRow} - depth_ * kFrontRail;
}

double BlockOverview::heightFor(const BayPuzzle& puzzle, double width) {
  return unitFor(puzzle, width) * unitsHigh(puzzle) + kBayTitleRow;
}

Point BlockOverview::project(BlockPoint point) const {
  return origin_ + Point{point.bay * pitch_, -point.tier * unit_} + depth_ * point.row;
}

Point BlockOverview::topOf(int stack, std::size_t height) const {
  return project({1.0 * puzzle_.bayOf(stack), puzzle_.rowOf(stack) - 0.5, static_cast<double>(height)}) +
         Point{length_ / 2, 0};
}

double BlockOverview::lengthOf(Item item) const { return puzzle_.size(item) == 20 ? length_ / 2 : length_; }

Shape BlockOverview::level(Point corner, double length, double rows, Colour fill) const {
  return {.box = Rect::around(corner + Point{length / 2, 0} + depth_ * (rows / 2), length, -depth_.y * rows),
          .fill = fill,
          .shear = depth_.x / depth_.y};
}

void BlockOverview::drawBox(Picture& picture, BlockPoint place, Item item, Faces faces) const {
  const double length = lengthOf(item);
  const Point corner = project(place) + Point{(length_ - length) / 2, -unit_};
  const Colour colour = colouring_.of(item);
  const auto add = [&](Shape face) {
    face.stroke = {0, 0, 0, 72};
    face.strokeWidth = std::min(unit_ / 16, 0.8);
    picture.add(face);
  };
  // Turned upright, a sheared box is the end that recedes.
  if (faces.end)
    add({.box = Rect::around(corner + Point{length, unit_ / 2} + depth_ * 0.5, unit_, depth_.x),
         .fill = mix(colour, rgb(0x14101E), 0.3),
         .angle = std::numbers::pi / 2,
         .shear = -depth_.y / depth_.x});
  if (faces.front) add({.box = {corner.x, corner.y, length, unit_}, .fill = mix(colour, rgb(0x14101E), 0.08)});
  if (faces.top) add(level(corner, length, 1, mix(colour, rgb(0xFFFFFF), 0.2)));
}

double BlockOverview::tiersHidden(const Position& position, int stack) const {
  // The line of sight reaches the next bay this many rows further forward.
  const double rows = (pitch_ - length_) / depth_.x;
  const int nearer = static_cast<int>(rows) + 1;
  if (puzzle_.bayOf(stack) + 1 == puzzle_.bays() || puzzle_.rowOf(stack) <= nearer) return 0;
  std::size_t height = SIZE_MAX;
  for (const int other : {stack, stack + puzzle_.rows() - nearer, stack + puzzle_.rows() - nearer + 1}) {
    if (position[other].empty() || lengthOf(position[other].front()) < length_) return 0;
    height = std::min(height, position[other].size());
  }
  return static_cast<double>(height) + rows * kRecession.y;
}

void BlockOverview::drawStack(Picture& picture, const State& state, int stack) const {
  const Stack& items = state.position[stack];
  const int bay = puzzle_.bayOf(stack);
  BlockPoint place{1.0 * bay, puzzle_.rowOf(stack) - 1.0, 0};
  const Stack& before = state.position[place.row > 0 ? stack - 1 : stack];
  const double hidden = tiersHidden(state.position, stack);
  for (std::size_t tier = 0; tier < items.size(); ++tier, ++place.tier) {
    const bool covered = place.row > 0 && tier < before.size() && lengthOf(before[tier]) >= lengthOf(items[tier]);
    const Faces faces{place.tier + 1 > hidden, !covered, tier + 1 == items.size()};
    if (!faces.end && !faces.front && !faces.top) continue;
    const Picture::Receding receding(picture, state.marks.recedes(items[tier]));
    drawBox(picture, place, items[tier], faces);
  }
  if (state.marks.miniature) return;
  // The section has the targets of its own stacks.
  const Point top = project(place) + depth_;
  const bool own = bay != state.section;
  picture.add(Target{.box = {top.x - depth_.x, top.y, length_ + depth_.x, place.tier * unit_ - depth_.y},
                     .stack = own ? stack : kUnstated,
                     .item = own && !items.empty() ? items.back() : kUnstated,
                     .wholeStack = own,
                     .anchor = topOf(stack, items.size()),
                     .opens = bay});
}

void BlockOverview::drawGround(Picture& picture, const State& state, std::span<const std::string> bayTitles) const {
  const Palette& colours = picture.colours();
  const Point gap{(pitch_ - length_) / 2, 0};
  const double whole = pitch_ * puzzle_.bays();
  const Point front = project({0, kFrontRail, 0}) - gap;
  picture.add(level(front, whole, rowsSpanned(puzzle_), colours.ground));
  picture.add(level(project({0, kLaneRow, 0}) - gap, whole, 1, mix(colours.ground, colours.ink, 0.16)));
  double ems = 0;
  for (const std::string& title : bayTitles) ems = std::max(ems, textWidth(title, 1));
  const int apart = labelsApart(pitch_, ems * 11 + 8);
  for (int bay = 0; bay < puzzle_.bays(); ++bay) {
    const bool shown = bay == state.section;
    picture.add(level(project({1.0 * bay, 0, 0}), length_, puzzle_.rows(), colours.ink.faded(0.08)));
    if (state.marks.miniature) continue;
    const Rect below{front.x + bay * pitch_, front.y, pitch_, kBayTitleRow};
    picture.add(Target{.box = below.inset(0, -8), .opens = bay});
    if (shown) {
      picture.add(level(below.at(0, 0), pitch_, rowsSpanned(puzzle_), colours.accent.faded(0.35)));
      picture.tag(below.centre(), verbatim(bayTitles[bay]), colours.accent, 11);
    } else if (bay % apart == 0 && std::abs(bay - state.section) >= apart) {
      picture.add(
          Label{.at = below.centre(), .text = verbatim(bayTitles[bay]), .colour = colours.mutedInk, .size = 11});
    }
  }
}

void BlockOverview::drawLegs(Picture& picture, double bay, double row) const {
  const double width = std::max(unit_ * 0.26, 1.2);
  const Point foot = project({bay, row, 0});
  const Point up{0, -(puzzle_.tiers() + kHeadroom) * unit_};
  const Point along{length_, 0};
  for (const Point leg : {foot, foot + along}) picture.line(leg, leg + up, width, kCranePaint);
  picture.line(foot + up, foot + along + up, width, kCranePaint);
  picture.line(foot, foot + along, width * 1.7, mix(kCranePaint, rgb(0), 0.35));
}

void BlockOverview::drawGirders(Picture& picture, BlockPoint grip) const {
  const double height = puzzle_.tiers() + kHeadroom;
  const Point spreader = project({grip.bay, grip.row, grip.tier + 1});
  const Point trolley = project({grip.bay, grip.row, height});
  picture.add(level(spreader + Point{length_ * 0.1, 0} + depth_ * 0.2, length_ * 0.8, 0.6, kCranePaint));
  for (const double share : {0.3, 0.7}) {
    const Point offset = Point{length_ * share, 0} + depth_ * 0.5;
    picture.line(spreader + offset, trolley + offset, 1, picture.colours().ink);
  }
  for (const Point side : {Point(), Point{length_, 0}}) {
    picture.line(project({grip.bay, kFrontRail, height}) + side,
                 project({grip.bay, puzzle_.rows() + kBackRail, height}) + side, std::max(unit_ * 0.36, 1.6),
                 kCranePaint);
  }
  picture.add(level(trolley - depth_ * 0.3, length_, 1.6, mix(kCranePaint, rgb(0), 0.35)));
}

void BlockOverview::draw(Picture& picture, const State& state, std::span<const std::string> bayTitles) const {
  const bool crane = !state.marks.miniature;
  drawGround(picture, state, bayTitles);
  if (crane) drawLegs(picture, state.grip.bay, puzzle_.rows() + kBackRail);
  // Whatever lies further right, nearer or higher covers the rest.
  for (int bay = 0; bay < puzzle_.bays(); ++bay) {
    for (int row = puzzle_.rows() - 1; row >= 0; --row) drawStack(picture, state, bay * puzzle_.rows() + row);
    if (state.load != kUnstated && bay == static_cast<int>(std::ceil(state.grip.bay)))
      drawBox(picture, state.grip, state.load, {});
  }
  if (!crane) return;
  drawGirders(picture, state.grip);
  drawLegs(picture, state.grip.bay, kFrontRail);
  for (int stack = 0; stack < puzzle_.stackCount(); ++stack) {
    const Stack& items = state.position[stack];
    if (std::ranges::none_of(items, [&state](Item item) { return state.due[item]; })) continue;
    const double size = std::clamp(unit_, 6.0, 12.0);
    picture.add(Shape{.box = Rect::around(topOf(stack, items.size()) - Point{0, size * 0.6}, size * 1.2, size * 1.2),
                      .fill = picture.colours().good,
                      .stroke = picture.colours().stage,
                      .taper = -1});
  }
}

}  // namespace stackyard::bay
