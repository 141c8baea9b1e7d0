#include "stage/viewport.hpp"

#include <array>
#include <utility>

#include "core/common_settings.hpp"

namespace stackyard {
namespace {

using setting::kZoom;
using setting::kZoomSettings;

Point shareOf(const Rect& box, Point point) {
  return {(point.x - box.left) / std::max(box.width, 1.0), (point.y - box.top) / std::max(box.height, 1.0)};
}

/// The start of a stretch of `length`: in the middle of the room if it fits, and otherwise covering it.
double startWithin(double wanted, double length, double roomStart, double room) {
  return length <= room ? roomStart + (room - length) / 2 : std::clamp(wanted, roomStart + room - length, roomStart);
}

}  // namespace

Picture Viewport::show(const Rect& view, const Scene& scene, const Moment& moment, const Marks& marks,
                       const Palette& colours) {
  load();
  view_ = view;
  // The scene needs to know what is in view, which depends on its extent. If that has changed, it is drawn again.
  for (bool retried = false;; retried = true) {
    const Point offset = isZoomed() ? placed(drawn_).at(0, 0) - drawn_.at(0, 0) : Point();
    Marks moved = marks;
    moved.window = view.moved(offset * -1);
    if (marks.pointer) moved.pointer = *marks.pointer - offset;
    Picture picture(colours, player_.catalogue());
    scene.draw(picture, {view.left, view.top, view.width * zoom_, view.height * zoom_}, moment, moved);
    const Fit fit = picture.fit().value_or(Fit{.extent = view, .size = Fit::Size::full});
    const bool stale = std::exchange(drawn_, fit.extent) != fit.extent || !picture.fit();
    margins_ = fit.margins;
    if (stale && isZoomed() && !retried) {
      if (!picture.fit()) zoom_ = 1;
      continue;
    }
    size_ = fit.size;
    shown_ = drawn_.moved(offset);
    if (isZoomed()) picture.moveInto(view, offset);
    return picture;
  }
}

bool Viewport::canZoomIn() const { return isOffered() && size_ != Fit::Size::full && zoom_ < kZoom.most; }

void Viewport::zoom(double factor, Point about) {
  if (factor > 1 && !canZoomIn()) return;
  pinAt(about);
  const double before = std::exchange(zoom_, std::clamp<double>(zoom_ * factor, 1, kZoom.most));
  if (zoom_ < 1.02 && factor < 1) zoom_ = 1;
  // An estimate, until the scene is drawn at its new size.
  shown_ = placed({0, 0, shown_.width * zoom_ / before, shown_.height * zoom_ / before});
  save();
}

bool Viewport::pan(Point offset) {
  if (!isZoomed()) return false;
  const Rect before = shown_;
  pinAt(view_.centre() - offset);
  pinInView_ = {0.5, 0.5};
  shown_ = placed(shown_);
  pinAt(view_.centre());
  save();
  return (shown_.centre() - before.centre()).length() > 0.01;
}

void Viewport::reveal(Point point) {
  const Rect inner = view_.inset(view_.width * 0.15, view_.height * 0.22);
  if (inner.contains(point)) return;
  pan(Point{std::clamp(point.x, inner.left, inner.right()), std::clamp(point.y, inner.top, inner.bottom())} - point);
}

Rect Viewport::placed(Rect extent) const {
  const Point pinned = view_.at(pinInView_.x, pinInView_.y);
  extent.left =
      startWithin(pinned.x - pin_.x * extent.width, extent.width, view_.left + margins_.x, view_.width - margins_.x);
  extent.top = startWithin(pinned.y - pin_.y * extent.height, extent.height, view_.top, view_.height - margins_.y);
  return extent;
}

void Viewport::pinAt(Point point) {
  pin_ = shareOf(shown_, point);
  pinInView_ = shareOf(view_, point);
}

std::string Viewport::settings() const {
  std::string values;
  for (const Setting* row : kZoomSettings) values += concat(player_.page().raw(row->name), ",");
  return values;
}

void Viewport::load() {
  if (saved_ == settings()) return;
  saved_ = settings();
  const Settings& page = player_.page();
  zoom_ = std::max(page.number(kZoom), 1.0);
  pin_ = Point{page.number(setting::kPanX), page.number(setting::kPanY)} * 0.01;
  pinInView_ = {0.5, 0.5};
}

void Viewport::save() {
  const Point middle = isZoomed() ? shareOf(shown_, view_.centre()) * 100 : Point{50, 50};
  const std::array numbers{zoom_, middle.x, middle.y};
  for (std::size_t i = 0; i < numbers.size(); ++i)
    player_.change(kZoomSettings[i]->name, decimal(std::clamp(numbers[i], 0.01, 100.0), 2));
  saved_ = settings();
}

}  // namespace stackyard
