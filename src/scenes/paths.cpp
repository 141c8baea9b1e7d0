#include "scenes/paths.hpp"

#include <numbers>

namespace stackyard {

std::vector<Point> bentPath(Point from, Point to, double bend) {
  constexpr int kPieces = 16;
  const Point span = to - from;
  if (bend == 0 || span.length() < 1) return {from, to};
  const Point control = mix(from, to, 0.5) + Point{span.y, -span.x} * (2 * bend / span.length());
  std::vector<Point> path;
  for (int piece = 0; piece <= kPieces; ++piece) {
    const double share = static_cast<double>(piece) / kPieces;
    path.push_back(mix(mix(from, control, share), mix(control, to, share), share));
  }
  return path;
}

std::vector<Point> archPath(Point from, Point to, double top, Point corner) {
  const double across = std::clamp((to.x - from.x) / 2, -corner.x, corner.x);
  // A wide bend shows its corners unless it has more of them.
  const int pieces = std::abs(across) > 64 ? 20 : 8;
  std::vector<Point> path{from};
  for (const bool rising : {true, false}) {
    const Point end = rising ? from : to;
    const double down = std::min(corner.y, end.y - top);
    const Point centre{end.x + (rising ? across : -across), top + down};
    for (int piece = 0; piece <= pieces; ++piece) {
      const double angle = std::numbers::pi / 2 * (piece + (rising ? 0 : pieces)) / pieces;
      path.push_back(centre - Point{across * std::cos(angle), down * std::sin(angle)});
    }
  }
  path.push_back(to);
  return path;
}

}  // namespace stackyard
