#include "scenes/shunt/track_plan.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace stackyard::shunt {
namespace {

/// Sidings further apart would need curves on which the wagons collide.
constexpr double kWidestPitch = 1.65;
/// Of a headshunt that curves.
constexpr double kRadius = 1.5;
/// A curve begins this far before the corner that it rounds.
constexpr double kEasement = 0.55;
/// Room beyond the buffer stops, for the sidings' letters and capacities.
constexpr double kMargin = 1.05;

/// Like max(0, x), with the corner rounded.
double ramp(double x) {
  if (std::abs(x) >= kEasement) return std::max(0.0, x);
  return (x + kEasement) * (x + kEasement) / (4 * kEasement);
}

/// How far a quarter turn upwards, begun at 0, has taken a track from where it would have run straight.
Point turnAfter(double distance) {
  const double angle = std::clamp(distance / kRadius, 0.0, std::numbers::pi / 2);
  const double beyond = std::max(0.0, distance) - angle * kRadius;
  return {kRadius * std::sin(angle) - std::max(0.0, distance), kRadius * (std::cos(angle) - 1) - beyond};
}

}  // namespace

TrackPlan::TrackPlan(const Yard& yard, const Rect& area) : rooms_(yard.sidings) {
  rooms_.push_back(yard.headshunt);
  for (int& room : rooms_) room = std::min(room, std::max(yard.wagonCount(), 5));
  fit(area);
  TrackPlan compact = *this;
  compact.compact_ = true;
  compact.fit(area);
  if (compact.scale_ > scale_ * 1.1) *this = compact;
  const double gaps = std::max(yard.sidingCount() - 1, 1);
  pitch_ = std::min(pitch_ + (area.height - extent_.height) / scale_ / gaps, kWidestPitch);
  fit(area);
}

void TrackPlan::fit(const Rect& area) {
  const int sidings = static_cast<int>(rooms_.size()) - 1;
  const Point end = placeOn(0, buffer(sidings));
  Rect bounds{.top = std::min(-0.85, end.y - 0.2)};
  bounds.height = (sidings - 1) * pitch_ + 0.6 - bounds.top;
  for (int siding = 0; siding < sidings; ++siding) {
    bounds.left = std::min(bounds.left, placeOn(siding, buffer(siding)).x - kMargin);
  }
  bounds.width = end.x + 0.4 - bounds.left;
  scale_ = std::min({area.width / bounds.width, area.height / bounds.height, kLargestScale});
  origin_ = area.centre() - bounds.centre() * scale_;
  extent_ = Rect::around(area.centre(), bounds.width * scale_, bounds.height * scale_);
}

double TrackPlan::rung() const { return std::sqrt(run() * run() + pitch_ * pitch_); }

Point TrackPlan::placeOn(int siding, double distance) const {
  const double onLadder = (ramp(-distance) - ramp(-distance - siding * rung())) / rung();
  return Point{distance + onLadder * (rung() - run()), onLadder * pitch_} + (compact_ ? turnAfter(distance) : Point());
}

double TrackPlan::buffer(int track) const {
  const int sidings = static_cast<int>(rooms_.size()) - 1;
  if (track == sidings) return kEasement + rooms_[track] + kEngineLength;
  // Standing wagons keep clear of the ladder.
  return -(track * rung() + (track + 1 < sidings ? 1.2 : kEasement) + rooms_[track]);
}

double TrackPlan::points(int siding) const { return kEasement - siding * rung(); }

double TrackPlan::branch(int siding) const { return siding + 2 == std::ssize(rooms_) ? points(0) : points(siding); }

Point TrackPlan::at(int siding, double distance, double aside) const {
  const Point heading = placeOn(siding, distance + 0.01) - placeOn(siding, distance - 0.01);
  const Point place = placeOn(siding, distance) + Point{-heading.y, heading.x} * (aside / heading.length());
  return origin_ + place * scale_;
}

double TrackPlan::angleAt(int siding, double distance) const {
  constexpr double kHalfWheelbase = 0.3;
  return (at(siding, distance + kHalfWheelbase) - at(siding, distance - kHalfWheelbase)).angle();
}

Rect TrackPlan::span(int siding, double from, double to, double margin) const {
  const Point first = at(siding, from);
  const Point last = at(siding, to);
  return Rect::around(mix(first, last, 0.5), std::abs(last.x - first.x), std::abs(last.y - first.y))
      .inset(-margin * scale_);
}

}  // namespace stackyard::shunt
