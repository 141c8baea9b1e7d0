#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>

#include "ui/app.hpp"

union SDL_Event;

namespace stackyard {

/// An SDL window with a GLES 3 context and the interface in it, on the desktop or on a canvas.
class Window {
 public:
  /// Throws a std::runtime_error where there is no display or no GLES 3.
  explicit Window(Interface& interface);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// A page lays its canvas out itself; a desktop window needs no telling.
  void setSize(Point size, double pixelRatio);

  /// For a desktop window; a page fills the screen itself.
  void setFullScreen(bool on);

  /// Hands SDL's waiting events to the interface, and to `observer`, and acts on them without drawing.
  void handleEvents(const std::function<void(const SDL_Event&)>& observer = {});
  void draw();
  /// Asks for frames after a change that came from elsewhere.
  void invalidate();
  /// Asks for one frame, after news that more will follow.
  void repaint() { framesOwed_ = std::max(framesOwed_, 1); }
  /// False once the picture has settled, so that an idle window draws nothing.
  [[nodiscard]] bool wantsFrame() const { return framesOwed_ > 0 || app_->unfinished(); }
  /// Whether a figure is still being worked out, while the picture would stay the same.
  [[nodiscard]] bool isOnlyWorking() const { return framesOwed_ == 0 && app_->unfinished(); }
  /// Goes on with that work without drawing, which on a slow machine would take far longer than the work.
  void work();

  [[nodiscard]] ui::App& app() { return *app_; }
  /// SDL's id for it, which its events carry.
  [[nodiscard]] unsigned id() const;

 private:
  struct Context;

  void layOut();

  std::unique_ptr<Context> context_;
  std::optional<ui::App> app_;
  std::optional<Point> size_;
  double pixelRatio_ = 1;
  int framesOwed_ = 0;
  int undrawnFrames_ = 0;
};

}  // namespace stackyard
