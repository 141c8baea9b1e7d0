#pragma once

#include <imgui.h>

#include <deque>
#include <string>
#include <vector>

#include "render/shape_renderer.hpp"
#include "scenes/picture.hpp"

/// Drawing into the current ImGui window, in the scenes' units.
namespace stackyard::ui {

inline ImVec2 toImGui(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
inline ImU32 toImGui(Colour colour) { return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha); }
inline Point fromImGui(ImVec2 point) { return {point.x, point.y}; }

void fill(const Rect& box, Colour colour, double radius = 0);
void outline(const Rect& box, Colour colour, double radius = 0, double width = 1);
void write(const Label& label);
/// Our own words that `write` has had to cut short in this frame, so that a test can find a translation that is too
/// long.
std::vector<std::string>& clippedLabels();
/// How far a label of this size shrinks before it is cut short.
double smallestFor(double size);
/// Wraps the text to the box's width, from its top.
void writeWrapped(const Rect& box, const Text& text, Colour colour, double size, bool bold = false,
                  ImDrawList* list = nullptr);

/// Puts pictures among ImGui's own drawing: their shapes go through our shaders and their labels through its fonts.
class Painter {
 public:
  /// Forgets the last frame's shapes.
  void beginFrame() { batches_.clear(); }
  void paint(const Picture& picture, const Rect& clip);

 private:
  struct Batch {
    const ShapeRenderer* renderer = nullptr;
    std::vector<ShapeRenderer::Instance> instances;
  };

  static void drawBatch(const ImDrawList* list, const ImDrawCmd* command);

  ShapeRenderer renderer_;
  /// A deque, since ImGui keeps their addresses until it renders.
  std::deque<Batch> batches_;
};

}  // namespace stackyard::ui
