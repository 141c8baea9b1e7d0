#include "ui/icons.hpp"

#include <initializer_list>
#include <numbers>

#include "ui/painter.hpp"

namespace stackyard::ui {
namespace {

/// Draws about a centre, mirrored if `facing` is −1.
class Pen {
 public:
  Pen(Point centre, Colour colour, double facing)
      : list_(*ImGui::GetWindowDrawList()), centre_(centre), colour_(toImGui(colour)), facing_(facing) {}

  void stroke(std::initializer_list<Point> points, float width = kWidth) const {
    trace(points);
    list_.PathStroke(colour_, 0, width);
  }

  void solid(std::initializer_list<Point> points) const {
    trace(points);
    list_.PathFillConvex(colour_);
  }

  void bar(const Rect& box) const {
    list_.AddRectFilled(place(box.at(facing_ > 0 ? 0 : 1, 0)), place(box.at(facing_ > 0 ? 1 : 0, 1)), colour_, 1.5F);
  }

  void frame(const Rect& box) const {
    list_.AddRect(place(box.at(0, 0)), place(box.at(1, 1)), colour_, 2.5F, 0, kWidth);
  }

  void globe(float radius) const {
    list_.AddCircle(place({}), radius, colour_, 0, kWidth);
    for (const double side : {-1.0, 1.0}) {
      stroke({{0, -radius}, {2.4 * side, -3.8}, {3.2 * side, 0}, {2.4 * side, 3.8}, {0, radius}}, 1.2F);
    }
    stroke({{-radius, 0}, {radius, 0}}, 1.2F);
  }

  void halfMoon(float radius) const {
    constexpr float kQuarter = std::numbers::pi_v<float> / 2;
    list_.AddCircle(place({}), radius, colour_, 0, kWidth);
    list_.PathArcTo(place({}), radius, -kQuarter, kQuarter);
    list_.PathFillConvex(colour_);
  }

 private:
  static constexpr float kWidth = 1.7F;

  [[nodiscard]] ImVec2 place(Point point) const { return toImGui(centre_ + Point{point.x * facing_, point.y}); }
  void trace(std::initializer_list<Point> points) const {
    for (const Point point : points) list_.PathLineTo(place(point));
  }

  ImDrawList& list_;
  Point centre_;
  ImU32 colour_;
  double facing_;
};

void drawLogo(Point centre) {
  for (int disc = 0; disc < 3; ++disc) {
    fill(Rect::around(centre + Point{0, 7.0 * disc - 7}, 10 + 7.0 * disc, 6), rankColour(0.1 + 0.35 * disc), 3);
  }
}

}  // namespace

void drawIcon(Icon icon, Point centre, Colour colour) {
  const bool mirrored = icon == Icon::first || icon == Icon::back || icon == Icon::undo;
  const Pen pen({std::round(centre.x), std::round(centre.y)}, colour, mirrored ? -1 : 1);
  switch (icon) {
    case Icon::none:
      break;
    case Icon::play:
      pen.solid({{-4.5, -7.5}, {8, 0}, {-4.5, 7.5}});
      break;
    case Icon::pause:
      pen.bar({-6, -7, 4, 14});
      pen.bar({2, -7, 4, 14});
      break;
    case Icon::first:
    case Icon::last:
      pen.stroke({{-5, -6}, {1, 0}, {-5, 6}});
      pen.stroke({{5, -6.5}, {5, 6.5}});
      break;
    case Icon::back:
    case Icon::forward:
      pen.stroke({{-3, -6}, {3, 0}, {-3, 6}});
      break;
    case Icon::undo:
    case Icon::redo:
      pen.stroke({{2.5, -7}, {6.5, -3}, {2.5, 1}});
      pen.stroke(
          {{6, -3}, {-2, -3}, {-4.5, -2.2}, {-6.2, -0.3}, {-6.5, 1.5}, {-6.2, 3.3}, {-4.5, 5.2}, {-2, 6}, {2, 6}});
      break;
    case Icon::close:
      pen.stroke({{-4.5, -4.5}, {4.5, 4.5}});
      pen.stroke({{-4.5, 4.5}, {4.5, -4.5}});
      break;
    case Icon::down:
      pen.stroke({{-4, -2}, {0, 2}, {4, -2}});
      break;
    case Icon::plus:
      pen.stroke({{0, -5}, {0, 5}});
      [[fallthrough]];
    case Icon::minus:
      pen.stroke({{-5, 0}, {5, 0}});
      break;
    case Icon::fit:
      for (const Point corner : {Point{-6, -6}, {6, -6}, {6, 6}, {-6, 6}}) {
        pen.stroke({{corner.x / 3, corner.y}, corner, {corner.x, corner.y / 3}});
      }
      break;
    case Icon::panel:
      pen.frame({-8, -7, 16, 14});
      pen.bar({2, -6, 5, 12});
      break;
    case Icon::theme:
      pen.halfMoon(7);
      break;
    case Icon::language:
      pen.globe(7.5F);
      break;
    case Icon::share:
      pen.stroke({{-3.5, -4}, {0, -7.5}, {3.5, -4}});
      pen.stroke({{0, -7}, {0, 2.5}});
      pen.stroke({{-6, 0}, {-6, 6.5}, {6, 6.5}, {6, 0}});
      break;
    case Icon::gallery:
      for (const Point corner : {Point{-7, -7}, {1, -7}, {1, 1}, {-7, 1}}) pen.bar({corner.x, corner.y, 6, 6});
      break;
    case Icon::present:
      pen.frame({-8, -7, 16, 11});
      pen.stroke({{-3.5, 8}, {0, 4}, {3.5, 8}});
      break;
    case Icon::picture:
      pen.frame({-8, -7, 16, 14});
      pen.stroke({{-7, 4}, {-2.5, -1}, {1, 3}, {3.5, 0.5}, {7, 4}});
      break;
    case Icon::compare:
      pen.frame({-9, -7, 8, 14});
      pen.frame({1, -7, 8, 14});
      break;
    case Icon::logo:
      drawLogo(centre);
      break;
  }
}

}  // namespace stackyard::ui
