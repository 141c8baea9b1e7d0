#pragma once

#include <optional>

#include "stage/drag_controller.hpp"
#include "stage/viewport.hpp"

namespace stackyard {

/// Shares the pointer between moving items and moving the view. Zoomed in, a drag that starts on an item carries it,
/// any other drag pans, and a tap does what it always does.
class StagePointer {
 public:
  StagePointer(DragController& drag, Viewport& viewport) : drag_(drag), viewport_(viewport) {}

  /// Whether a press here would pick an item up or put it down, rather than begin to pan.
  [[nodiscard]] bool wouldTakeItem(Point point) const;

  void press(Point point);
  /// Each frame; nothing once the pointer has left the stage.
  void hover(std::optional<Point> point, double seconds);
  /// Returns whether the view was moved since the press.
  bool release(Point point);
  /// Two fingers have spread by `factor` and moved by `offset`. The first one no longer holds anything.
  void pinch(Point middle, double factor, Point offset);

  [[nodiscard]] bool isDown() const { return use_ != Use::none; }
  /// Whether an item is being carried at the view's edge, which scrolls for as long as frames are drawn.
  [[nodiscard]] bool isScrolling() const { return scrolling_; }

 private:
  enum class Use : std::uint8_t { none, item, tap, pan, pinch };

  DragController& drag_;
  Viewport& viewport_;
  Use use_ = Use::none;
  Point last_;
  bool scrolling_ = false;
};

}  // namespace stackyard
