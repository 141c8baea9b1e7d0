#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/ui.hpp"

namespace stackyard::ui {

/// Renders the interface with Dear ImGui. It needs a current GL context and ImGui context for all its life.
class App {
 public:
  explicit App(Interface& interface);

  /// Lays out one ImGui frame and acts on its input. ImGui must just have been given the window's size in CSS pixels.
  void frame();

  /// Ends a `Host::editText`, with nothing if it was abandoned.
  void finishEdit(std::optional<std::string> text);
  /// Whether a finger landing here drags something of ours, rather than the page around.
  [[nodiscard]] bool takesDrag(Point point) const;
  [[nodiscard]] bool takesWheel(Point point) const;
  /// Whether the stage is there, and can be zoomed.
  [[nodiscard]] bool zoomsAt(Point point) const;
  void pinch(Point middle, double factor, Point offset);
  /// Whether a carried item is scrolling the stage, which goes on without any event.
  [[nodiscard]] bool isScrolling() const { return interface_.stage().pointer().isScrolling(); }
  /// CSS pixels for each unit of the areas and the stage's targets.
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] std::span<const Area> areas() const { return areas_; }
  [[nodiscard]] std::span<const DrawnControl> drawnControls() const { return drawn_; }
  /// Whether the last frame left work for another.
  [[nodiscard]] bool unfinished() const { return unfinished_; }

 private:
  void applyScale();

  Interface& interface_;
  Painter painter_;
  TextEdit edit_;
  std::vector<Area> areas_;
  std::vector<DrawnControl> drawn_;
  bool unfinished_ = false;
  double scale_ = 1;
  unsigned lastScaledEvent_ = 0;
};

}  // namespace stackyard::ui
