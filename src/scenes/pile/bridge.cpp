#include "scenes/pile/bridge.hpp"

#include <array>
#include <utility>

#include "core/ranges.hpp"

namespace stackyard::pile {

std::vector<BridgePart> bridgeParts(const Task& task) {
  constexpr std::array<std::string_view, 5> kNames{"pier", "cap", "beam", "deck", "rail"};
  std::vector<BridgePart> parts;
  for (Item element = 0; element < task.size(); ++element) {
    const std::string name = lowercase(task.name(element));
    std::size_t kind = 0;
    while (kind < kNames.size() && !name.starts_with(kNames[kind])) ++kind;
    if (kind == kNames.size()) return {};
    parts.push_back(static_cast<BridgePart>(kind));
  }
  return contains(parts, BridgePart::pier) ? parts : std::vector<BridgePart>();
}

std::vector<Footprint> bridgeFootprints(const Task& task, const std::vector<BridgePart>& parts) {
  constexpr double kSpan = 3.2;
  constexpr auto kUsual = std::to_array<Footprint>({{1, 2}, {1.3, 1}, {kSpan, 1}, {kSpan, 1}, {kSpan, 1}});
  std::vector<Footprint> footprints;
  footprints.reserve(parts.size());
  for (const BridgePart part : parts) footprints.push_back(kUsual[std::to_underlying(part)]);
  const std::vector<RowSpan> spans = rowSpans(task.goal(), footprints);
  for (Item element = 0; element < task.size(); ++element) {
    const auto supports = static_cast<double>(task.goal().supports[element].size());
    if (parts[element] == BridgePart::pier) footprints[element].rows = spans[element].top - spans[element].row;
    if (parts[element] == BridgePart::rail) footprints[element].width *= std::max(supports, 1.0);
  }
  return footprints;
}

PartDrawing drawingOf(BridgePart part, const Rect& body) {
  PartDrawing drawing;
  // In shares of the body.
  const auto add = [&](double left, double top, double width, double height, double shade = 0, double taper = 0) {
    const Point corner = body.at(left, top);
    drawing.pieces.push_back({{corner.x, corner.y, body.width * width, body.height * height}, shade, taper});
    return drawing.pieces.back().box;
  };
  const double upright = std::max(body.height * 0.09, 1.5) / body.width;
  switch (part) {
    case BridgePart::pier: {
      const double footing = std::min(std::max(body.width * 0.34, 13.0) / body.height, 0.45);
      add(0.17, 0, 0.66, 1 - footing, 0, 0.25);
      drawing.namePlate = add(0, 1 - footing, 1, footing).inset(-2, 0);
      break;
    }
    case BridgePart::cap:
      drawing.namePlate = add(0, 0, 1, 1, 0, -0.58).moved({0, -body.height * 0.1});
      break;
    case BridgePart::beam:
      drawing.namePlate = add(0, 0, 1, 1);
      for (const double top : {0.0, 0.85}) add(0, top, 1, 0.15, 0.22);
      for (const double along : {0.0, 0.12, 0.24, 0.76, 0.88, 1.0}) add(along * (1 - upright), 0, upright, 1, 0.22);
      break;
    case BridgePart::deck:
      drawing.namePlate = add(0, 0, 1, 1).moved({0, body.height * 0.08});
      add(0, 0, 1, 0.2, 0.6);
      break;
    case BridgePart::rail: {
      const int gaps = std::clamp(static_cast<int>(body.width / body.height * 1.6), 1, 60);
      for (int post = 0; post <= gaps; ++post) add((1 - upright) * post / gaps, 0, upright, 1, 0.12);
      for (const double top : {0.0, 0.86}) add(0, top, 1, 0.14, 0.06);
      const double plate = std::min(std::max(body.height * 2, 34.0) / body.width, 1.0);
      drawing.namePlate = add(0.5 - plate / 2, 0.14, plate, 0.72).inset(0, -1.5);
      break;
    }
  }
  return drawing;
}

void drawRiver(Picture& picture, const Rect& floor, double depth) {
  picture.add(Shape{.box = {floor.left - 6, floor.top - depth, floor.width + 12, depth},
                    .fill = rgb(picture.colours().dark ? 0x1F3A55 : 0xC3DDF0),
                    .radius = 3});
}

}  // namespace stackyard::pile
