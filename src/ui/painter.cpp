#include "ui/painter.hpp"

#include <utility>

#include "ui/fonts.hpp"

namespace stackyard::ui {
namespace {

/// Text is sharp only when it starts on a whole pixel.
ImVec2 snapped(Point point) { return toImGui(Point{std::round(point.x), std::round(point.y)}); }

}  // namespace

void fill(const Rect& box, Colour colour, double radius) {
  ImGui::GetWindowDrawList()->AddRectFilled(snapped(box.at(0, 0)), snapped(box.at(1, 1)), toImGui(colour),
                                            static_cast<float>(radius));
}

void outline(const Rect& box, Colour colour, double radius, double width) {
  ImGui::GetWindowDrawList()->AddRect(snapped(box.at(0, 0)), snapped(box.at(1, 1)), toImGui(colour),
                                      static_cast<float>(radius), 0, static_cast<float>(width));
}

std::vector<std::string>& clippedLabels() {
  static std::vector<std::string> labels;
  return labels;
}

double smallestFor(double size) { return std::min(size, std::max(size * 0.8, 9.0)); }

void write(const Label& label) {
  if (label.text.empty()) return;
  double size = label.size;
  std::string text = rendered(label.text);
  if (label.mono) {
    const double height = std::round(size * kMonoLinesPerEm);
    ImGui::GetWindowDrawList()->AddText(monoFont(), static_cast<float>(height),
                                        snapped(label.at - Point{0, height / 2 + 0.4}), toImGui(label.colour),
                                        text.data(), text.data() + text.size());
    return;
  }
  double width = measure(text, size, label.bold);
  if (label.mostWidth > 0 && width > label.mostWidth) {
    size = std::max(std::floor(size * label.mostWidth / width), smallestFor(label.size));
    // Sizes are rounded to whole lines, so the proportion may not quite do.
    if (measure(text, size, label.bold) > label.mostWidth) size = std::max(size - 1, smallestFor(label.size));
    const std::string whole = std::exchange(text, shortened(text, size, label.bold, label.mostWidth));
    if (text != whole && label.text.kind() != Text::Kind::verbatim) clippedLabels().push_back(whole);
    width = measure(text, size, label.bold);
  }
  const Point corner = label.at - Point{width * std::to_underlying(label.align) / 2, lineHeight(size) / 2 + 0.4};
  ImGui::GetWindowDrawList()->AddText(font(label.bold), lineHeight(size), snapped(corner), toImGui(label.colour),
                                      text.data(), text.data() + text.size());
}

void writeWrapped(const Rect& box, const Text& text, Colour colour, double size, bool bold, ImDrawList* list) {
  if (list == nullptr) list = ImGui::GetWindowDrawList();
  const std::string whole = rendered(text);
  const double pitch = linePitch(whole, size);
  Point corner = box.at(0, 0) + Point{0, (pitch - lineHeight(size)) / 2};
  for (const std::string_view line : wrappedLines(whole, size, bold, box.width)) {
    list->AddText(font(bold), lineHeight(size), snapped(corner), toImGui(colour), std::to_address(line.begin()),
                  std::to_address(line.end()));
    corner.y += pitch;
  }
}

void Painter::paint(const Picture& picture, const Rect& clip) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Picture::Layer& layer : picture.layers()) {
    const Rect part = layer.clip.value_or(clip);
    list.PushClipRect(toImGui(part.at(0, 0)), toImGui(part.at(1, 1)), true);
    if (!layer.shapes.empty()) {
      list.AddCallback(drawBatch, &batches_.emplace_back(&renderer_, ShapeRenderer::instancesOf(layer.shapes)));
      list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-no-int-to-ptr): ImGui's marker.
    }
    for (const Label& label : layer.labels) write(label);
    list.PopClipRect();
  }
}

void Painter::drawBatch(const ImDrawList* /*list*/, const ImDrawCmd* command) {
  const auto& batch = *static_cast<const Batch*>(command->UserCallbackData);
  const ImDrawData& frame = *ImGui::GetDrawData();
  const ImVec4& clip = command->ClipRect;
  batch.renderer->draw(batch.instances, fromImGui(frame.DisplaySize),
                       {clip.x, clip.y, clip.z - clip.x, clip.w - clip.y}, frame.FramebufferScale.x);
}

}  // namespace stackyard::ui
