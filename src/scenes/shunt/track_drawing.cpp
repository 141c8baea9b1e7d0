#include "scenes/shunt/track_drawing.hpp"

#include <cmath>

namespace stackyard::shunt {
namespace {

constexpr double kHalfGauge = 0.13;

/// A length of track, as part of a siding's route.
struct Stretch {
  int siding = 0;
  double from = 0;
  double to = 0;
};

/// Draws a line beside the middle of a stretch, in as few pieces as its curves allow.
void drawAlong(Picture& picture, const TrackPlan& plan, const Stretch& stretch, double aside, double width,
               Colour colour) {
  const int pieces = static_cast<int>(std::ceil((stretch.to - stretch.from) / 0.1));
  std::vector<Point> points;
  for (int piece = 0; piece <= pieces; ++piece) {
    const Point next =
        plan.at(stretch.siding, mix(stretch.from, stretch.to, static_cast<double>(piece) / pieces), aside);
    const std::size_t count = points.size();
    if (count > 1 && std::abs((next - points.back()).angle() - (points.back() - points[count - 2]).angle()) < 1e-6) {
      points.pop_back();
    }
    points.push_back(next);
  }
  picture.polyline(points, std::max(width * plan.scale(), 0.8), colour);
}

void drawBar(Picture& picture, const TrackPlan& plan, int siding, double distance, double length, double width,
             Colour colour) {
  picture.add(Shape{.box = Rect::around(plan.at(siding, distance), width * plan.scale(), length * plan.scale()),
                    .fill = colour,
                    .radius = 0.015 * plan.scale(),
                    .angle = (plan.at(siding, distance + 0.01) - plan.at(siding, distance)).angle()});
}

/// A lamp beside the points, whose bar shows the way that they are set.
void drawPointsIndicator(Picture& picture, const TrackPlan& plan, int siding, int route) {
  const Palette& colours = picture.colours();
  const Point centre = plan.at(siding, plan.points(siding) - 0.2, 0.52);
  const double angle = plan.angleAt(route > siding ? siding + 1 : siding, plan.points(siding) - 1.25);
  const double radius = 0.13 * plan.scale();
  const Point reach = Point{std::cos(angle), std::sin(angle)} * (radius * 0.6);
  picture.circle(centre, radius, route >= siding ? colours.accent : colours.metal);
  picture.line(centre - reach, centre + reach, radius * 0.35, colours.stage);
}

}  // namespace

void drawTracks(Picture& picture, const TrackPlan& plan, int sidings, int route) {
  const Palette& colours = picture.colours();
  std::vector<Stretch> stretches{{.siding = 0, .from = plan.points(0), .to = plan.buffer(sidings)}};
  for (int siding = sidings - 1; siding >= 0; --siding) {
    stretches.push_back({.siding = siding, .from = plan.buffer(siding), .to = plan.branch(siding)});
  }
  for (const Stretch& stretch : stretches)
    drawAlong(picture, plan, stretch, 0, 0.58, mix(colours.stage, colours.ground, 0.75));

  const double spacing = plan.scale() < 24 ? 0.4 : 0.2;
  const Colour timber = mix(colours.ground, colours.dark ? colours.metal : rgb(0x6B5233), colours.dark ? 0.3 : 0.36);
  for (const Stretch& stretch : stretches) {
    const int sleepers = static_cast<int>(std::round((stretch.to - stretch.from) / spacing));
    for (int sleeper = 0; sleeper < sleepers; ++sleeper) {
      drawBar(picture, plan, stretch.siding, mix(stretch.from, stretch.to, (sleeper + 0.5) / sleepers), 0.42, 0.07,
              timber);
    }
  }

  const Stretch set{.siding = route, .from = plan.buffer(route), .to = plan.buffer(sidings)};
  for (const double aside : {-kHalfGauge, kHalfGauge}) {
    for (const Stretch& stretch : stretches)
      drawAlong(picture, plan, stretch, aside, 0.028, mix(colours.metal, colours.mutedInk, colours.dark ? 0 : 0.45));
  }
  for (const double aside : {-kHalfGauge, kHalfGauge})
    drawAlong(picture, plan, set, aside, 0.032, mix(colours.mutedInk, colours.ink, 0.5));

  for (int siding = 0; siding < sidings; ++siding) {
    drawBar(picture, plan, siding, plan.buffer(siding) - 0.05, 0.5, 0.1, colours.bad);
    if (siding + 1 < sidings) drawPointsIndicator(picture, plan, siding, route);
  }
  drawBar(picture, plan, 0, plan.buffer(sidings) + 0.05, 0.5, 0.1, colours.bad);
}

}  // namespace stackyard::shunt
