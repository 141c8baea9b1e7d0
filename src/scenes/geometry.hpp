#pragma once

#include <algorithm>
#include <cmath>

namespace stackyard {

/// In CSS pixels, with y growing downwards.
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  bool operator==(const Point&) const = default;

  [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
  [[nodiscard]] double angle() const { return std::atan2(y, x); }
};

constexpr double mix(double from, double to, double share) { return from + (to - from) * share; }
constexpr Point mix(Point from, Point to, double share) { return from + (to - from) * share; }

struct Rect {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  static constexpr Rect around(Point centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  bool operator==(const Rect&) const = default;

  [[nodiscard]] constexpr double right() const { return left + width; }
  [[nodiscard]] constexpr double bottom() const { return top + height; }
  [[nodiscard]] constexpr Point centre() const { return at(0.5, 0.5); }
  /// (0, 0) is the top left corner and (1, 1) the bottom right.
  [[nodiscard]] constexpr Point at(double across, double down) const {
    return {left + width * across, top + height * down};
  }
  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= left && point.x < right() && point.y >= top && point.y < bottom();
  }
  [[nodiscard]] constexpr bool overlaps(const Rect& other) const {
    return left <= other.right() && other.left <= right() && top <= other.bottom() && other.top <= bottom();
  }
  /// Negative margins grow it.
  [[nodiscard]] constexpr Rect inset(double across, double down) const {
    return around(centre(), std::max(0.0, width - 2 * across), std::max(0.0, height - 2 * down));
  }
  [[nodiscard]] constexpr Rect inset(double margin) const { return inset(margin, margin); }
  [[nodiscard]] constexpr Rect moved(Point offset) const { return {left + offset.x, top + offset.y, width, height}; }
  [[nodiscard]] constexpr Rect scaled(double factor) const {
    return {left * factor, top * factor, width * factor, height * factor};
  }

  // Each cuts a strip off this rectangle and returns it.
  constexpr Rect cutLeft(double size) {
    size = std::min(size, width);
    left += size;
    width -= size;
    return {left - size, top, size, height};
  }
  constexpr Rect cutRight(double size) {
    size = std::min(size, width);
    width -= size;
    return {right(), top, size, height};
  }
  constexpr Rect cutTop(double size) {
    size = std::min(size, height);
    top += size;
    height -= size;
    return {left, top - size, width, size};
  }
  constexpr Rect cutBottom(double size) {
    size = std::min(size, height);
    height -= size;
    return {left, bottom(), width, size};
  }
};

constexpr Rect mix(const Rect& from, const Rect& to, double share) {
  return Rect::around(mix(from.centre(), to.centre(), share), mix(from.width, to.width, share),
                      mix(from.height, to.height, share));
}

}  // namespace stackyard
