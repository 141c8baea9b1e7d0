#include "scenes/figures/graph_figure.hpp"

#include "core/common_settings.hpp"
#include "scenes/motion.hpp"

namespace stackyard::figures {
namespace {

/// Any closer, and doubles would no longer place things to a fraction of a pixel.
constexpr double kMostZoom = 1 << 30;
// In pixels.
constexpr double kLongestEdge = 260;
constexpr double kReach = 22;
constexpr double kPullOfTrail = 4;

void drawRing(Picture& picture, Point at, double radius, Colour fill, Colour stroke, double width) {
  picture.add(Shape{.box = Rect::around(at, 2 * radius, 2 * radius),
                    .fill = fill,
                    .radius = radius,
                    .stroke = stroke,
                    .strokeWidth = width});
}

void take(Attempt& attempt, const Step& step) {
  while (!attempt.composing().empty()) attempt.undo();
  for (const Move& move : step) attempt.move(move);
  attempt.commit();
}

}  // namespace

bool GraphFigure::update(const Player& player, const Rect& view, TimeSlice slice) {
  if (mapped_.get() != &player.puzzle()) {
    mapped_ = player.puzzle().shared_from_this();
    map_ = makeGraphMap(*mapped_);
    timelinePlan_ = {};
    solverTrail_.forget();
    places_.clear();
    prepared_ = false;
    fit();
  }
  prepared_ = prepared_ || slice.finish([this] { return map_->prepare(); });
  if (!ready()) return prepared_;

  aim(view);
  const Count step = followsSearch(player) ? search_.time : player.timeline().step();
  if (std::exchange(followed_, step) != step && !isFitted()) {
    const Point place = map_->placeOf(followsSearch(player) ? search_.position() : player.timeline().position());
    if (!view.inset(12).contains(camera_.toScreen(place))) camera_.centre = place;
  }
  while (search_.searches != nullptr && std::ssize(places_) < search_.searches->graph().size()) {
    places_.push_back(map_->placeOf(search_.searches->graph().position(static_cast<int>(places_.size()))));
    if (slice.over()) return false;
  }
  if (followsSearch(player)) return true;
  return traceTrails(player, [slice] { return slice.over(); });
}

void GraphFigure::aim(const Rect& view) {
  const Rect bounds = map_->bounds();
  const Rect room = view.inset(view.height < 300 ? 22 : 38, view.height < 300 ? 18 : 34);
  const double fitted = std::max(std::min(room.width / bounds.width, room.height / bounds.height), 1e-3);
  zoom_ = std::clamp(zoom_, 1.0, std::clamp(kLongestEdge / (fitted * map_->edgeLength()), 1.0, kMostZoom));
  const Point centre{std::clamp(camera_.centre.x, bounds.left, bounds.right()),
                     std::clamp(camera_.centre.y, bounds.top, bounds.bottom())};
  camera_ = {.view = view, .centre = isFitted() ? bounds.centre() : centre, .scale = fitted * zoom_};
}

void GraphFigure::zoom(double factor, Point about) {
  const Point place = camera_.toMap(about);
  zoom_ *= factor;
  aim(camera_.view);
  if (!isFitted()) pan(about - camera_.toScreen(place));
}

bool GraphFigure::traceTrails(const Player& player, const std::function<bool()>& outOfTime) {
  const Timeline& timeline = player.timeline();
  const std::tuple shown(&timeline.plan(), timeline.length(),
                         player.attempt() != nullptr ? player.attempt()->tries().size() : 0);
  if (std::exchange(timelinePlan_, shown) != shown) timelineTrail_.forget();
  const auto solved = showsOwnPath(player) ? player.search().solution().plan : nullptr;
  if (std::exchange(solverPlan_, solved) != solved) solverTrail_.forget();

  const bool traced = timelineTrail_.follow(timeline.plan(), *map_, camera_, outOfTime);
  return (!solverPlan_ || solverTrail_.follow(*solverPlan_, *map_, camera_, outOfTime)) && traced;
}

Point GraphFigure::marker(const Player& player) const {
  if (followsSearch(player)) return camera_.toScreen(map_->placeOf(search_.position()));
  const Moment& moment = player.timeline().moment();
  return camera_.toScreen(mix(map_->placeOf(moment.before), map_->placeOf(moment.after), ease(moment.fraction)));
}

void GraphFigure::draw(Picture& picture, const Player& player) const {
  const Palette& colours = picture.colours();
  const std::vector<Spot> spots = map_->drawEdges(picture, camera_);
  const bool labelled = !std::ranges::all_of(spots, &std::string::empty, &Spot::label);
  const bool searched = search_.searches != nullptr && std::ssize(places_) == search_.searches->graph().size();
  const double edge = map_->edgeLength() * camera_.scale;
  drawSpots(picture, spots, false);
  if (searched && !labelled) {
    const double share = std::sqrt(camera_.view.width * camera_.view.height / static_cast<double>(spots.size() + 1));
    const double size = std::clamp(std::min(edge * 0.6, share * 0.35), 3.0, 14.0);
    drawSearch(picture, camera_, places_, search_, {size, size}, edge);
  }
  const bool own = showsOwnPath(player) && !followsSearch(player);
  const Colour colour = own ? ownPathColour() : colours.accent;
  const double width = timelineTrail_.legs().size() > 600 ? 1.5 : 3;
  if (search_.searches == nullptr) {
    drawTrail(picture, solverTrail_, 0, colours.accent, solverTrail_.legs().size() > 600 ? 2 : 6);
  }
  if (!followsSearch(player)) drawTrail(picture, timelineTrail_, player.timeline().step(), colour, width);

  const std::vector<Point> goals = map_->goals();
  const double goalRadius = goals.size() > 20 ? 3.5 : 7;
  for (const Point goal : goals)
    drawRing(picture, camera_.toScreen(goal), goalRadius, colours.panel, colours.good, 2.5);
  const Point start = camera_.toScreen(map_->placeOf(player.puzzle().start()));
  drawRing(picture, start, 6, colours.panel, colours.ink, 2);

  const Point here = marker(player);
  picture.circle(here, 15, colour.faded(0.22));
  drawSpots(picture, spots, true);
  if (searched && labelled) {
    drawSearch(picture, camera_, places_, search_, {textWidth(spots[0].label, 11) + 10, 18}, edge);
  }
  if (!labelled) {
    drawRing(picture, here, 7.5, colour, colours.panel, 2);
  } else {
    picture.add(Shape{.box = Rect::around(here, textWidth(spots[0].label, 11) + 16, 24),
                      .fill = colour.faded(0.2),
                      .radius = 12,
                      .stroke = colour,
                      .strokeWidth = 2.5});
  }

  picture.nextLayer();
  const auto name = [&](Point at, const Text& text, Colour fill) {
    picture.tag(at + Point{0, at.y > camera_.view.centre().y ? 22.0 : -22.0}, text, fill, 10.5);
  };
  if (camera_.view.height < 300) return;
  name(start, trc("position", "Start"), colours.ink);
  if (goals.size() == 1 && !player.puzzle().isGoal(player.puzzle().start())) {
    name(camera_.toScreen(goals[0]), tr("Goal"), colours.good);
  }
}

void GraphFigure::drawKey(Picture& picture, Rect row, const Player& player) const {
  const Palette& colours = picture.colours();
  const auto note = [&](const Text& text, Shape swatch) {
    const double width = picture.textWidth(text, 12);
    if (swatch.box.width + 6 + width > row.width) return;
    if (swatch.box.width > 0) {
      swatch.box = swatch.box.moved(row.cutLeft(swatch.box.width + 6).at(0, 0.5) - swatch.box.at(0, 0.5));
      picture.add(swatch);
    }
    picture.add(Label{.at = row.cutLeft(width + 12).at(0, 0.5),
                      .text = text,
                      .colour = colours.mutedInk,
                      .size = 12,
                      .align = Align::left});
  };
  const auto line = [](Colour colour) { return Shape{.box = {0, 0, 14, 4}, .fill = colour, .radius = 2}; };
  if (search_.searches != nullptr) {
    note(trc("positions", "Expanded"), expandedMark(colours, {0, 0, 10, 10}, 0.3));
    note(tr("Frontier"), frontierMark(colours, {0, 0, 9, 9}));
    note(tr("Path"), line(colours.good));
  } else if (player.search().solution().plan) {
    note(tr("Plan"), line(colours.accent));
  }
  if (showsOwnPath(player) && !followsSearch(player)) note(tr("Your path"), line(ownPathColour()));
  note(map_->summary(), {});
}

void GraphFigure::drawSpots(Picture& picture, std::span<const Spot> spots, bool labelled) const {
  const Palette& colours = picture.colours();
  const double share = camera_.view.width * camera_.view.height / static_cast<double>(spots.size() + 1);
  const double radius = std::clamp(std::min(std::sqrt(share), map_->edgeLength() * camera_.scale) / 8, 1.1, 4.0);
  const Colour colour = mix(colours.panel, colours.mutedInk, 0.85);
  for (const Spot& spot : spots) {
    if (spot.label.empty() == labelled) continue;
    if (!labelled) {
      picture.circle(spot.at, radius, colour);
      continue;
    }
    picture.add(Shape{.box = Rect::around(spot.at, textWidth(spot.label, 11) + 10, 18),
                      .fill = colours.panel,
                      .radius = 9,
                      .stroke = edgeColour(colours)});
    picture.add(Label{.at = spot.at, .text = verbatim(spot.label), .colour = colours.ink, .size = 11});
  }
}

/// The steps that are still to come are paler, and lie beneath those `taken`.
void GraphFigure::drawTrail(Picture& picture, const Trail& trail, const Count& taken, Colour colour,
                            double width) const {
  const Colour pale = mix(picture.colours().panel, colour, picture.colours().dark ? 0.72 : 0.55);
  const std::span<const Trail::Leg> legs = trail.legs();
  for (std::size_t index = legs.size(); index-- > 0;) {
    const Trail::Leg& leg = legs[index];
    const Point from = camera_.toScreen(leg.from->place);
    const Point to = camera_.toScreen(leg.to->place);
    const bool behind = leg.to->step <= taken;
    picture.line(from, to, width, behind ? colour : pale);
    if (behind || leg.from->step >= taken) continue;
    picture.line(from, mix(from, to, (taken - leg.from->step).ratio(leg.to->step - leg.from->step)), width, colour);
  }
}

std::optional<GraphFigure::Pick> GraphFigure::pick(const Player& player, Point pointer) const {
  const Point place = camera_.toMap(pointer);
  const Trail::Leg* nearest = nullptr;
  double nearestShare = 0;
  double least = kReach / camera_.scale;
  for (const Trail::Leg& leg : timelineTrail_.legs()) {
    const Point span = leg.to->place - leg.from->place;
    const Point offset = place - leg.from->place;
    const double along = (offset.x * span.x + offset.y * span.y) / std::max(span.x * span.x + span.y * span.y, 1e-300);
    // Only a straight leg has positions between its ends.
    const double share = std::clamp(map_->hasEqualEdges() ? along : std::round(along), 0.0, 1.0);
    const double distance = (offset - span * share).length();
    if (distance >= least) continue;
    least = distance;
    nearest = &leg;
    nearestShare = share;
  }

  const auto pickOf = [this](Position position) {
    const Point at = camera_.toScreen(map_->placeOf(position));
    return Pick{.position = std::move(position), .at = at};
  };
  const Timeline& timeline = player.timeline();
  Pick picked = pickOf(map_->positionNear(place));
  if (nearest != nullptr && !followsSearch(player)) {
    const Count step =
        nearest->from->step + ((nearest->to->step - nearest->from->step).scaled(2 * nearestShare) + 1) / 2;
    Pick onTrail = pickOf(timeline.plan().positionAfter(step));
    onTrail.step = step;
    if ((onTrail.at - pointer).length() <= (picked.at - pointer).length() + kPullOfTrail) picked = std::move(onTrail);
  }
  if ((picked.at - pointer).length() > kReach) return std::nullopt;
  if (followsSearch(player)) {
    const std::optional<int> vertex = search_.searches->graph().find(picked.position);
    const int time = vertex ? search_.run().visits[*vertex].expandedAt : SearchRun::kNever;
    if (time != SearchRun::kNever) picked.step = time;
    return picked;
  }
  if (picked.position == timeline.position()) picked.step = timeline.step();
  if (!picked.step && player.attempt() != nullptr) {
    picked.move = stepBetween(player.puzzle(), timeline.position(), picked.position);
  }
  return picked;
}

void GraphFigure::goTo(Player& player, const Pick& pick) {
  Attempt* attempt = player.attempt();
  if (pick.step) {
    player.scrub(*pick.step);
  } else if (!pick.move.empty()) {
    take(*attempt, pick.move);
  } else if (attempt != nullptr || followsSearch(player)) {
    return;
  } else if (!map_->knowsWays()) {
    if (!player.change(setting::kStart.name, writePosition(player.puzzle(), pick.position))) return;
    // It is the same triangle, so the map and the camera stay.
    mapped_ = player.puzzle().shared_from_this();
    timelinePlan_ = {};
    places_.clear();
  } else {
    player.checkpoint();
    GivenList way = judgeList(player.puzzle(), map_->wayTo(pick.position));
    way.bySolver = true;
    player.showList(std::move(way));
  }
}

}  // namespace stackyard::figures
