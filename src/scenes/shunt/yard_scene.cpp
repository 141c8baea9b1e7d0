#include "scenes/shunt/yard_scene.hpp"

#include <algorithm>
#include <cmath>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "scenes/motion.hpp"
#include "scenes/shunt/track_drawing.hpp"

namespace stackyard::shunt {
namespace {

// In wagons' lengths.
constexpr double kBodyLength = 0.88;
constexpr double kBodyWidth = 0.54;
/// In pixels to a wagon.
constexpr double kLegibleScale = 26;

/// How far from the rails' middle the signs stand. Their text doesn't shrink with a large yard.
double signAside(const TrackPlan& plan) { return -std::max(0.56, kBodyWidth / 2 + 7 / plan.scale()); }

double textSize(const TrackPlan& plan, double share) { return std::clamp(plan.scale() * share, 10.0, 40.0); }

Text occupancy(const Stack& track, int capacity) {
  return trc("wagons on a track", "{used} of {room}", track.size(), readable(capacity));
}

/// A vehicle's shadow, couplings and body.
void drawVehicle(Picture& picture, double scale, Point centre, double angle, double length, Colour colour) {
  const Rect body = Rect::around(centre, (length - 1 + kBodyLength) * scale, kBodyWidth * scale);
  picture.add(Shape{.box = body.moved({scale * 0.02, scale * 0.05}),
                    .fill = picture.colours().shadow,
                    .radius = scale * 0.06,
                    .angle = angle,
                    .blur = scale * 0.07});
  picture.add(Shape{
      .box = Rect::around(centre, length * scale, 0.08 * scale), .fill = picture.colours().mutedInk, .angle = angle});
  picture.add(Shape{.box = body, .fill = colour, .radius = scale * 0.06, .finish = Finish::slab, .angle = angle});
}

/// From above: a boiler with its chimney and dome towards the wagons, and a cab.
void drawEngine(Picture& picture, const TrackPlan& plan, int siding, double distance) {
  const double scale = plan.scale();
  const double angle = plan.angleAt(siding, distance);
  const Point centre = plan.at(siding, distance);
  const auto along = [&](double offset) { return centre + Point{std::cos(angle), std::sin(angle)} * (offset * scale); };
  const auto part = [&](double offset, double length, double width, double radius, Colour colour) {
    picture.add(Shape{.box = Rect::around(along(offset), length * scale, width * scale),
                      .fill = colour,
                      .radius = radius * scale,
                      .finish = Finish::slab,
                      .angle = angle});
  };
  drawVehicle(picture, scale, centre, angle, kEngineLength, rgb(picture.colours().dark ? 0x565E6E : 0x343A46));
  part(-0.17, 0.7, 0.34, 0.14, rgb(0x1F9370));
  part(0.34, 0.38, 0.5, 0.05, rgb(0x14705A));
  picture.circle(along(-0.38), 0.085 * scale, rgb(0x1B1E26), Finish::ball);
  picture.circle(along(-0.08), 0.075 * scale, rgb(0xE5B94E), Finish::ball);
}

}  // namespace

/// Where everything is on the rails at one moment.
struct YardScene::VehiclePlaces {
  struct Place {
    int siding = 0;
    double distance = 0;
  };
  /// By wagon.
  std::vector<Place> wagons;
  /// Its siding is the one that the points are set for.
  Place engine;
};

YardScene::YardScene(const Shunt& puzzle) : Scene(puzzle), puzzle_(puzzle), yard_(puzzle.yard()) {
  std::vector<std::string_view> names;
  for (const auto& train : yard_.goal) {
    for (const Item wagon : train.value_or(Stack())) {
      ++wanted_;
      if (!contains(names, yard_.names[wagon])) names.emplace_back(yard_.names[wagon]);
    }
  }
  // A few destinations are told apart by hue, and the wagons of a train by their place in it.
  constexpr int kHues = 7;
  const bool byDestination = yard_.hasAlikeWagons() && names.size() <= kHues;
  const auto last = static_cast<double>(std::max<std::size_t>(names.size(), 3) - 1);
  for (const std::string& name : yard_.names) {
    const auto rank = static_cast<int>(std::ranges::find(names, name) - names.begin());
    colours_.push_back(rank == std::ssize(names) ? Colour()
                       : byDestination           ? categoryColour(rank)
                                                 : rankColour(0.9 - 0.9 * rank / last));
  }
}

Text YardScene::remarkOn(const Position& position) const {
  int placed = 0;
  for (int siding = 0; siding < yard_.sidingCount(); ++siding) {
    if (yard_.goal[siding]) placed += yard_.matching(siding, position[siding]);
  }
  return wanted_ == 0 ? Text() : tr("{placed} of {wagons} in place", placed, wanted_);
}

Text YardScene::describeAt(const Step& step, const Plan& plan, const Count& index) const {
  constexpr std::ptrdiff_t kMostNamed = 5;
  if (step.size() != 1 || step.front().item == kUnstated || step.front().from == kUnstated) return describe(step);
  const Move& move = step.front();
  const Stack track = plan.positionAfter(index)[move.from];
  const auto cut = std::ranges::find(track, move.item);
  if (cut == track.end()) return describe(step);

  const bool leaves = move.from == yard_.sidingCount();
  const std::span<const Item> wagons = leaves ? std::span(track.begin(), cut + 1) : std::span(cut, track.end());
  const auto nameOf = [this](Item wagon) { return verbatim(abridged(yard_.names[wagon])); };
  Texts names;
  for (const Item wagon : wagons) names.push_back(nameOf(wagon));
  const Text what =
      std::ssize(wagons) <= kMostNamed
          ? allOf(names)
          : tr("{wagons} ({first} … {last})", counted(wagons.size(), itemNoun()), names.front(), names.back());
  const std::string siding = letterName(puzzle_.sidingOf(move));
  return leaves ? tr("leave {wagons} on {siding}", what, siding) : tr("take {wagons} from {siding}", what, siding);
}

Colour YardScene::colourOf(Item wagon, const Palette& colours) const {
  return colours_[wagon] == Colour() ? mix(colours.metal, rgb(0xFFFFFF), 0.3) : colours_[wagon];
}

YardScene::VehiclePlaces YardScene::vehiclesAt(const TrackPlan& plan, const Moment& moment) const {
  const int route = moment.moves.empty() ? 0 : puzzle_.sidingOf(moment.moves.front());
  const Position& position = moment.fraction < 0.5 ? moment.before : moment.after;
  const double home = plan.buffer(yard_.sidingCount());
  const double coupled =
      plan.buffer(route) + static_cast<double>(position[route].size() + position.back().size()) + kEngineLength;
  const double tail = mix(home, coupled, ease(moment.fraction, 0, 0.47) - ease(moment.fraction, 0.53, 1));

  VehiclePlaces vehicles{.wagons = std::vector<VehiclePlaces::Place>(yard_.wagonCount()),
                         .engine = {route, tail - kEngineLength / 2}};
  for (int track = 0; track <= yard_.sidingCount(); ++track) {
    const bool inTow = track == yard_.sidingCount();
    double distance = inTow ? tail - kEngineLength - static_cast<double>(position[track].size()) : plan.buffer(track);
    for (const Item wagon : position[track]) {
      vehicles.wagons[wagon] = {inTow ? route : track, distance + 0.5};
      distance += 1;
    }
  }
  return vehicles;
}

void YardScene::drawWagon(Picture& picture, const TrackPlan& plan, Point centre, double angle, Item wagon) const {
  const Colour colour = colourOf(wagon, picture.colours());
  drawVehicle(picture, plan.scale(), centre, angle, 1, colour);
  const double room = plan.scale() * mix(kBodyWidth, kBodyLength - 0.06, std::abs(std::cos(angle)));
  picture.add(Label{.at = centre,
                    .text = verbatim(yard_.names[wagon]),
                    .colour = inkOn(colour),
                    .size = std::clamp(0.88 * room / textWidth(yard_.names[wagon], 1), 9.0, textSize(plan, 0.36)),
                    .bold = true,
                    .mostWidth = std::max(room, 14.0)});
}

void YardScene::drawGoal(Picture& picture, const TrackPlan& plan, int siding, const Stack& standing) const {
  const Palette& colours = picture.colours();
  const Stack& train = *yard_.goal[siding];
  const int placed = yard_.matching(siding, standing);
  const auto signAt = [&](double distance) { return plan.at(siding, plan.buffer(siding) + distance, signAside(plan)); };
  Label label{.size = textSize(plan, 0.23), .bold = true, .mostWidth = std::max(0.8 * plan.scale(), 14.0)};
  for (int index = 0; index < std::ssize(train); ++index) {
    const Colour colour = colourOf(train[index], colours);
    const Rect box = Rect::around(signAt(index + 0.5), 0.84 * plan.scale(), std::max(0.38 * plan.scale(), 11.0));
    picture.add(
        Shape{.box = box, .fill = colour.faded(index < placed ? 1 : 0.14), .radius = box.height / 2, .stroke = colour});
    label.at = box.centre();
    label.text = verbatim(yard_.names[train[index]]);
    label.colour = index < placed ? inkOn(colour) : colours.ink;
    picture.add(label);
  }
  picture.add(Label{.at = signAt(train.empty() ? 0.1 : -0.05) - Point{0, 2},
                    .text = train.empty() ? trc("sign on a siding", "goal: empty") : trc("sign on a siding", "goal"),
                    .colour = colours.mutedInk,
                    .size = textSize(plan, 0.19),
                    .align = train.empty() ? Align::left : Align::right,
                    .bold = true,
                    // Beside a train it has only the room behind the buffer.
                    .mostWidth = train.empty() ? 0 : std::max(0.9 * plan.scale(), 3 * std::min(14.0, label.size))});
}

void YardScene::drawSigns(Picture& picture, const TrackPlan& plan, const Position& position) const {
  const Palette& colours = picture.colours();
  const int sidings = yard_.sidingCount();
  for (int siding = 0; siding < sidings; ++siding) {
    const Point end = plan.at(siding, plan.buffer(siding) - 0.62);
    const double radius = std::clamp(plan.scale() * 0.21, 6.5, 22.0);
    const double size = textSize(plan, 0.17);
    const Point badge = end - Point{0, size * 0.3};
    picture.circle(badge, radius, colours.ground);
    picture.add(Label{.at = badge,
                      .text = verbatim(letterName(siding)),
                      .colour = colours.ink,
                      .size = std::max(9.0, radius * 1.1),
                      .bold = true});
    if (plan.scale() >= 20) {
      picture.add(Label{.at = badge + Point{0, radius + size * 0.8},
                        .text = occupancy(position[siding], yard_.sidings[siding]),
                        .colour = colours.mutedInk,
                        .size = size,
                        .bold = true});
    }
    if (yard_.goal[siding]) drawGoal(picture, plan, siding, position[siding]);
  }
  // An outline for each wagon that a track holds.
  for (int track = 0; track <= sidings; ++track) {
    const double first = track < sidings ? plan.buffer(track) : plan.buffer(track) - kEngineLength - plan.roomOf(track);
    for (int spot = 0; spot < plan.roomOf(track); ++spot) {
      const double distance = first + spot + 0.5;
      picture.add(Shape{.box = Rect::around(plan.at(track % sidings, distance), kBodyLength * plan.scale(),
                                            kBodyWidth * plan.scale()),
                        .fill = colours.panel.faded(0.4),
                        .radius = plan.scale() * 0.06,
                        .stroke = colours.mutedInk.faded(0.55),
                        .angle = plan.angleAt(track % sidings, distance)});
    }
  }
  const double along = plan.isCompact() ? plan.buffer(sidings) - 0.3 : mix(plan.points(0), plan.buffer(sidings), 0.5);
  const Label sign{.at = plan.at(0, along, signAside(plan)),
                   .text = tr("Headshunt: {occupancy}", occupancy(position.back(), yard_.headshunt)),
                   .colour = colours.mutedInk,
                   .size = std::max(11.0, textSize(plan, 0.19)),
                   .align = plan.isCompact() ? Align::right : Align::centre,
                   .bold = true};
  picture.add(sign);
  // Where the sign stands off the track, a tap on it counts too.
  if (!plan.isCompact()) return;
  const double width = picture.textWidth(sign.text, sign.size);
  picture.add(Target{.box = Rect::around(sign.at - Point{width / 2, 0}, width, 3 * sign.size),
                     .stack = sidings,
                     .wholeStack = true,
                     .anchor = sign.at});
}

/// Rings the wagons that would change track, and shows the one in hand under the pointer.
void YardScene::drawHeld(Picture& picture, const TrackPlan& plan, const VehiclePlaces& vehicles,
                         const Position& position, const Marks& marks) const {
  const Stack& track = position[marks.held->from];
  const auto held = std::ranges::find(track, marks.held->item);
  if (held == track.end()) return;
  const bool inTow = marks.held->from == yard_.sidingCount();
  const auto first = inTow && !marks.editing ? track.begin() : held;
  const auto end = inTow || marks.editing ? held + 1 : track.end();
  for (const Item wagon : std::span(first, end)) {
    const auto [siding, distance] = vehicles.wagons[wagon];
    picture.add(Shape{.box = Rect::around(plan.at(siding, distance), plan.scale(), (kBodyWidth + 0.2) * plan.scale()),
                      .radius = plan.scale() * 0.12,
                      .stroke = picture.colours().accent,
                      .strokeWidth = 2.5,
                      .angle = plan.angleAt(siding, distance)});
  }
  picture.nextLayer();
  if (!marks.pointer) return;
  for (auto wagon = first; wagon != end; ++wagon) {
    drawWagon(picture, plan, *marks.pointer + Point{plan.scale() * static_cast<double>(wagon - held), 0}, 0, *wagon);
  }
}

/// Along the free rails between the siding's wagons and the engine's.
void YardScene::drawLastMove(Picture& picture, const TrackPlan& plan, const Moment& moment) const {
  constexpr int kPieces = 24;
  const Move& move = moment.moves.front();
  const int siding = puzzle_.sidingOf(move);
  double from = plan.buffer(siding) + static_cast<double>(moment.after[siding].size()) + 0.1;
  double to = plan.buffer(yard_.sidingCount()) - kEngineLength - static_cast<double>(moment.after.back().size()) - 0.1;
  if (move.from != siding) std::swap(from, to);
  std::vector<Point> path;
  for (int piece = 0; piece <= kPieces; ++piece)
    path.push_back(plan.at(siding, mix(from, to, static_cast<double>(piece) / kPieces)));
  picture.trail(path, std::clamp(plan.scale() / 18, 2.0, 4.5));
}

void YardScene::addTargets(Picture& picture, const TrackPlan& plan, const Position& position) const {
  const int sidings = yard_.sidingCount();
  for (int track = 0; track <= sidings; ++track) {
    const double end = plan.buffer(track);
    const Rect box = track < sidings ? plan.span(track, end - 0.3, end + plan.roomOf(track) - 0.2, 0.6)
                                     : plan.span(0, plan.points(0) + 0.5, end - 0.3, 0.7);
    const double next =
        track < sidings
            ? end + std::min<double>(static_cast<double>(position[track].size()), plan.roomOf(track) - 1) + 0.5
            : plan.points(0) + 0.5;
    picture.add(Target{.box = box, .stack = track, .wholeStack = true, .anchor = plan.at(track % sidings, next)});
  }
  const VehiclePlaces atRest = vehiclesAt(plan, Moment::at(position));
  for (int track = 0; track <= sidings; ++track) {
    for (const Item wagon : position[track]) {
      const auto [siding, distance] = atRest.wagons[wagon];
      picture.add(Target{.box = plan.span(siding, distance, distance, 0.5),
                         .stack = track,
                         .item = wagon,
                         .anchor = plan.at(siding, distance, -0.2)});
    }
  }
}

void YardScene::paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const {
  const TrackPlan plan(yard_, area);
  const Fit::Size size = plan.scale() >= TrackPlan::kLargestScale ? Fit::Size::full
                         : plan.scale() >= kLegibleScale          ? Fit::Size::legible
                                                                  : Fit::Size::cramped;
  picture.setFit({plan.extent(), size});
  const VehiclePlaces vehicles = vehiclesAt(plan, moment);
  drawTracks(picture, plan, yard_.sidingCount(), vehicles.engine.siding);
  if (!marks.miniature) drawSigns(picture, plan, moment.fraction < 0.5 ? moment.before : moment.after);
  picture.nextLayer();
  for (Item wagon = 0; wagon < yard_.wagonCount(); ++wagon) {
    const auto [siding, distance] = vehicles.wagons[wagon];
    const Picture::Receding receding(picture, marks.recedes(wagon));
    drawWagon(picture, plan, plan.at(siding, distance), plan.angleAt(siding, distance), wagon);
  }
  drawEngine(picture, plan, vehicles.engine.siding, vehicles.engine.distance);
  addTargets(picture, plan, moment.after);
  if (marks.lastMove) drawLastMove(picture, plan, moment);
  if (marks.held) drawHeld(picture, plan, vehicles, moment.after, marks);
}

}  // namespace stackyard::shunt
