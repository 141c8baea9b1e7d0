#include "scenes/picture.hpp"

#include <numbers>

#include "core/characters.hpp"
#include "scenes/paths.hpp"

namespace stackyard {

void Picture::moveInto(const Rect& clip, Point offset) {
  constexpr Point kLabelReach{200, 16};
  const Rect reach = clip.moved(offset * -1).inset(-kLabelReach.x, -kLabelReach.y);
  for (Layer& layer : layers_) {
    layer.clip = clip;
    std::erase_if(layer.labels, [&reach](const Label& label) { return !reach.contains(label.at); });
    for (Shape& shape : layer.shapes) shape.box = shape.box.moved(offset);
    for (Label& label : layer.labels) label.at = label.at + offset;
  }
  for (Target& target : targets_) {
    target.box = target.box.moved(offset);
    target.anchor = target.anchor + offset;
  }
}

void Picture::append(Picture other) {
  for (Layer& layer : other.layers_) layers_.push_back(std::move(layer));
}

void Picture::add(const Shape& shape) {
  Shape& added = layers_.back().shapes.emplace_back(shape);
  if (!receding_) return;
  // Mixed rather than transparent, lest a peg show through its disc.
  for (Colour* colour : {&added.fill, &added.stroke}) {
    const std::uint8_t alpha = colour->alpha;
    *colour = mix(*colour, colours_->well, 0.8);
    colour->alpha = alpha;
  }
}

void Picture::add(Label label) {
  if (receding_) label.colour = colours_->mutedInk;
  layers_.back().labels.push_back(std::move(label));
}

void Picture::shadow(const Rect& box, double radius, double blur, double opacity) {
  add(Shape{.box = box, .fill = colours_->shadow.faded(opacity), .radius = radius, .blur = blur});
}

void Picture::circle(Point centre, double radius, Colour fill, Finish finish) {
  add(Shape{.box = Rect::around(centre, 2 * radius, 2 * radius), .fill = fill, .radius = radius, .finish = finish});
}

void Picture::line(Point from, Point to, double width, Colour colour) {
  const Point span = to - from;
  add(Shape{.box = Rect::around(mix(from, to, 0.5), span.length() + width, width),
            .fill = colour,
            .radius = width / 2,
            .angle = span.angle()});
}

void Picture::polyline(std::span<const Point> points, double width, Colour colour) {
  for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], width, colour);
}

void Picture::arrow(Point from, Point to, double width, Colour colour, double bend) {
  arrow(bentPath(from, to, bend), width, colour);
}

void Picture::arrow(std::vector<Point> path, double width, Colour colour) {
  if (path.empty()) return;
  const Point tip = path.back();
  const double head = std::min(4 + 2.5 * width, (tip - path.front()).length());
  if (head < 1) return;
  while (path.size() > 1 && (tip - path.back()).length() < head) path.pop_back();
  const Point heading = (tip - path.back()) * (1 / (tip - path.back()).length());
  path.push_back(tip - heading * head);
  polyline(path, width, colour);
  add(Shape{.box = Rect::around(mix(path.back(), tip, 0.5), head, head),
            .fill = colour,
            .angle = heading.angle() + std::numbers::pi / 2,
            .taper = 1});
}

void Picture::trail(const std::vector<Point>& path, double width) {
  arrow(path, width + 1.6, colours_->stage);
  arrow(path, width, colours_->accent);
  circle(path.front(), width * 1.35, colours_->accent);
}

void Picture::tag(Point centre, Text text, Colour fill, double size) {
  const double height = size * 1.6;
  const double width = std::max(height, textWidth(text, size) + size);
  add(Shape{.box = Rect::around(centre, width, height), .fill = fill, .radius = height / 2});
  add(Label{.at = centre, .text = std::move(text), .colour = inkOn(fill), .size = size, .bold = true});
}

double Picture::textWidth(const Text& text, double size) const {
  return stackyard::textWidth(catalogue_->render(text), size);
}

const Target* targetAt(std::span<const Target> targets, Point point) {
  const Target* found = nullptr;
  for (const Target& target : targets) {
    if (target.box.contains(point)) found = &target;
  }
  return found;
}

double textWidth(std::string_view text, double size) {
  double ems = 0;
  for (const char byte : text) {
    if (static_cast<unsigned char>(byte) >= 0xE0) {
      ems += 1;  // Characters of three or four bytes are mostly full width.
    } else if (std::string_view(" .,:;'!|iljtfr").contains(byte)) {
      ems += 0.32;
    } else if (!continuesCharacter(byte)) {
      ems += isCapitalLetter(byte) ? 0.7 : 0.61;
    }
  }
  return ems * size;
}

}  // namespace stackyard
