#include "stage/stage_pointer.hpp"

namespace stackyard {
namespace {

constexpr double kTapSlack = 6;
constexpr double kScrollingEdge = 36;
/// Pixels a second, for each pixel into the edge.
constexpr double kScrollingSpeed = 22;

}  // namespace

bool StagePointer::wouldTakeItem(Point point) const {
  if (!drag_.canPress(point)) return false;
  return !viewport_.isZoomed() ||
         (viewport_.view().contains(point) && !targetAt(drag_.targets(), point)->wholeStack && !drag_.holding());
}

void StagePointer::press(Point point) {
  use_ = !viewport_.isZoomed() || wouldTakeItem(point) ? Use::item : Use::tap;
  last_ = point;
  if (use_ == Use::item) drag_.press(point);
}

void StagePointer::hover(std::optional<Point> point, double seconds) {
  scrolling_ = false;
  if (use_ == Use::pinch) return;
  drag_.hover(point);
  if (!point) return;
  if (use_ == Use::tap && (*point - last_).length() > kTapSlack) use_ = Use::pan;
  if (use_ == Use::pan && *point != last_) viewport_.pan(*point - std::exchange(last_, *point));
  if (!drag_.marks().pointer) return;
  const Rect inner = viewport_.view().inset(kScrollingEdge);
  const auto depth = [](double place, double least, double most) {
    return std::clamp(std::clamp(place, least, most) - place, -2 * kScrollingEdge, 2 * kScrollingEdge);
  };
  const Point push{depth(point->x, inner.left, inner.right()), depth(point->y, inner.top, inner.bottom())};
  // After a pause, the first frame's time is long.
  scrolling_ = push != Point() && viewport_.pan(push * (kScrollingSpeed * std::clamp(seconds, 0.002, 0.1)));
}

bool StagePointer::release(Point point) {
  const Use use = std::exchange(use_, Use::none);
  scrolling_ = false;
  if (use == Use::pan || use == Use::pinch) return true;
  if (viewport_.isZoomed() && !viewport_.view().contains(point)) {
    drag_.letGo();  // What lies there is out of sight.
    return false;
  }
  if (use == Use::tap) drag_.press(point);
  drag_.release(point);
  return false;
}

void StagePointer::pinch(Point middle, double factor, Point offset) {
  if (use_ == Use::item) drag_.letGo();
  if (use_ != Use::none) use_ = Use::pinch;
  viewport_.pan(offset);
  viewport_.zoom(factor, middle);
}

}  // namespace stackyard
