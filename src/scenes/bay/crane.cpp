#include "scenes/bay/crane.hpp"

#include "scenes/motion.hpp"

namespace stackyard::bay {
namespace {

Colour steel(const Picture& picture) { return picture.colours().metal; }

}  // namespace

CranePose poseCrane(const BayGeometry& geometry, std::span<const Trip> trips, double cameFrom, double endsAt,
                    double fraction) {
  const auto aloft = [&geometry](double x) {
    return Rect{x - geometry.cell.x / 2, geometry.cruisingY, geometry.cell.x, geometry.cell.y};
  };
  const auto count = static_cast<int>(trips.size());
  if (fraction >= 1 || count == 0) return {.trip = count, .grip = aloft(endsAt)};

  const int index = static_cast<int>(fraction * count);
  const double time = fraction * count - index;
  const Trip& trip = trips[index];
  const Rect overSource = aloft(trip.from.centre().x);
  const Rect overTarget = aloft(trip.to.centre().x);
  const Rect arriving = aloft(index == 0 ? cameFrom : trips[index - 1].to.centre().x);
  const Rect leaving = index + 1 == count ? aloft(endsAt) : overTarget;

  if (time < 0.15) return {index, trip.from, mix(arriving, overSource, ease(time, 0, 0.15))};
  if (time < 0.28) return {index, trip.from, mix(overSource, trip.from, ease(time, 0.15, 0.28))};
  if (time > 0.86)
    return {index, trip.to, mix(mix(trip.to, overTarget, ease(time, 0.86, 0.96)), leaving, ease(time, 0.94, 1))};
  const Rect load = time < 0.44  ? mix(trip.from, overSource, ease(time, 0.28, 0.44))
                    : time < 0.7 ? mix(overSource, overTarget, ease(time, 0.44, 0.7))
                                 : mix(overTarget, trip.to, ease(time, 0.7, 0.86));
  return {index, load, load};
}

void drawGantry(Picture& picture, const BayGeometry& geometry) {
  const double width = std::max(geometry.cell.x * 0.13, 2.0);
  const double height = geometry.quay.top - geometry.girder.top;
  const double brace = std::min(geometry.cell.y * 0.8, geometry.cell.x * 0.6);
  for (const double side : {-1.0, 1.0}) {
    const double x = geometry.bay.centre().x + side * (geometry.bay.width / 2 + geometry.cell.x * 0.18);
    picture.line({x, geometry.girder.bottom() + brace}, {x - side * brace, geometry.girder.centre().y}, width * 0.45,
                 steel(picture));
    picture.add(Shape{.box = {x - width / 2, geometry.girder.top, width, height},
                      .fill = steel(picture),
                      .radius = 1,
                      .finish = Finish::slab});
    picture.add(Shape{.box = {x - width * 1.2, geometry.quay.top - width, width * 2.4, width},
                      .fill = mix(steel(picture), rgb(0), 0.35),
                      .radius = 2,
                      .finish = Finish::slab});
  }
  picture.add(Shape{.box = geometry.girder, .fill = steel(picture), .radius = 3, .finish = Finish::slab});
}

void drawHoist(Picture& picture, const BayGeometry& geometry, const Rect& grip) {
  constexpr Colour kPaint = rgb(0xE8A317);
  const double x = grip.centre().x;
  const double bar = std::max(geometry.cell.y * 0.13, 2.0);
  const Rect trolley =
      Rect::around({x, geometry.girder.bottom()}, geometry.cell.x * 0.62, geometry.girder.height * 1.5);
  for (const double side : {-0.2, 0.2}) {
    picture.line({x + side * geometry.cell.x, trolley.bottom()}, {x + side * grip.width, grip.top - bar}, 1.3,
                 picture.colours().mutedInk);
  }
  picture.add(Shape{.box = trolley, .fill = kPaint, .radius = 3, .finish = Finish::slab});
  picture.add(Shape{.box = {grip.left + 1, grip.top - bar, grip.width - 2, bar},
                    .fill = kPaint,
                    .radius = 1.5,
                    .finish = Finish::slab});
}

void drawShip(Picture& picture, const BayGeometry& geometry) {
  const Rect& hull = geometry.hull;
  const bool dark = picture.colours().dark;
  const double height = std::min(hull.width * 0.2, std::max(hull.top - geometry.bay.top, 0.0) * 0.75);
  const Rect bridge{hull.at(0.82, 0).x, hull.top - height, hull.width * 0.13, height};
  picture.add(Shape{.box = Rect::around(bridge.at(0.6, -0.1), bridge.width * 0.35, bridge.height * 0.3),
                    .fill = rgb(0xC0492F),
                    .radius = 1,
                    .finish = Finish::slab});
  picture.add(Shape{
      .box = bridge, .fill = rgb(0xE4E7EC), .radius = 2, .finish = Finish::slab, .stroke = picture.colours().metal});
  picture.add(Shape{.box = Rect::around(bridge.at(0.5, 0.24), bridge.width * 0.7, bridge.height * 0.13),
                    .fill = rgb(0x35577E),
                    .radius = 1});
  picture.add(
      Shape{.box = hull, .fill = rgb(dark ? 0x4A6288 : 0x2F4566), .radius = 4, .finish = Finish::slab, .taper = -0.16});
  const double waterline = geometry.quay.at(0, 0.4).y;
  picture.add(
      Shape{.box = {geometry.quay.right(), waterline, hull.right() + geometry.cell.x * 0.05 - geometry.quay.right(),
                    geometry.quay.bottom() - waterline},
            .fill = rgb(dark ? 0x27496B : 0x9CC7E6).faded(0.85),
            .radius = 2});
}

}  // namespace stackyard::bay
