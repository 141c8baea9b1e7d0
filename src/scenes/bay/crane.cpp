#include "scenes/bay/crane.hpp"

#include "scenes/motion.hpp"

namespace stackyard::bay {
namespace {

Colour steel(const Picture& picture) { return picture.colours().metal; }

}  // namespace

Rect gripAt(const BayGeometry& geometry, const CraneWork& work, std::span<const Item> aboard) {
  const auto above = [&geometry](const Rect& box) {
    return Rect{box.centre().x - geometry.cell.x / 2, geometry.cruisingY, geometry.cell.x, geometry.cell.y};
  };
  const auto waiting = [&](CraneWork::Post post) {
    return above(post.row == 0 && geometry.lorry.width > 0 ? geometry.lorry
                                                           : geometry.slot(std::max(post.row - 1, 0), 0));
  };
  const auto targetOf = [&](const Lift& lift) {
    if (lift.to != kUnstated) return geometry.slot(lift.to, lift.toTier - 1);
    return aboard.empty() ? geometry.lorry
                          : geometry.berth(static_cast<int>(std::ranges::find(aboard, lift.item) - aboard.begin()));
  };
  if (work.atRest()) return waiting(work.endsAt);

  const Lift& lift = work.lifts[work.current];
  const Rect source = geometry.slot(lift.from, lift.fromTier - 1);
  const Rect target = targetOf(lift);
  Rect grip = work.current == 0 ? waiting(work.cameFrom) : above(targetOf(work.lifts[work.current - 1]));
  double begin = 0;
  for (const auto& [box, end] :
       {std::pair(above(source), CraneWork::kArrived), std::pair(source, CraneWork::kHolds),
        std::pair(above(source), CraneWork::kRisen), std::pair(above(target), CraneWork::kCrossed),
        std::pair(target, CraneWork::kLetGo), std::pair(above(target), 0.96)}) {
    grip = mix(grip, box, ease(work.share, std::exchange(begin, end), end));
  }
  return &lift == &work.lifts.back() ? mix(grip, waiting(work.endsAt), ease(work.share, 0.94, 1)) : grip;
}

void drawGantry(Picture& picture, const BayGeometry& geometry) {
  const double width = std::max(geometry.cell.x * 0.13, 2.0);
  const double height = geometry.quay.top - geometry.girder.top;
  const double brace = std::min(geometry.cell.y * 0.8, geometry.cell.x * 0.6);
  for (const double side : {-1.0, 1.0}) {
    const double x = geometry.span.centre().x + side * (geometry.span.width / 2 + geometry.cell.x * 0.18);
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
  const double x = grip.centre().x;
  const double bar = std::max(geometry.cell.y * 0.13, 2.0);
  const Rect trolley =
      Rect::around({x, geometry.girder.bottom()}, geometry.cell.x * 0.62, geometry.girder.height * 1.5);
  for (const double side : {-0.2, 0.2}) {
    picture.line({x + side * geometry.cell.x, trolley.bottom()}, {x + side * grip.width, grip.top - bar}, 1.3,
                 picture.colours().mutedInk);
  }
  picture.add(Shape{.box = trolley, .fill = kCranePaint, .radius = 3, .finish = Finish::slab});
  picture.add(Shape{.box = {grip.left + 1, grip.top - bar, grip.width - 2, bar},
                    .fill = kCranePaint,
                    .radius = 1.5,
                    .finish = Finish::slab});
}

/// From behind: the cab beyond the load, the trailer and its wheels.
void drawLorry(Picture& picture, const BayGeometry& geometry) {
  const Rect& load = geometry.lorry;
  const auto add = [&](double across, double down, double width, double height, Colour fill) {
    picture.add(Shape{.box = Rect::around(load.at(across, down), load.width * width, load.height * height),
                      .fill = fill,
                      .radius = 2,
                      .finish = Finish::slab});
  };
  add(0.5, 0.62, 0.72, 0.8, rgb(0xC0492F));
  add(0.5, 0.48, 0.54, 0.26, rgb(0xBFDDF0));
  for (const double side : {0.17, 0.83}) add(side, 1.25, 0.2, 0.3, rgb(picture.colours().dark ? 0x5A6172 : 0x2A2D35));
  add(0.5, 1.08, 1, 0.16, steel(picture));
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
