#include "scenes/bay/container.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "core/characters.hpp"
#include "core/text.hpp"

namespace stackyard::bay {
namespace {

constexpr Colour kMark = rgb(0x1B1A22);
constexpr Colour kOnMark = rgb(0xFFFFFF);
constexpr double kSmallestId = 9;

/// Real ids begin with their owner, so it is the end that tells them apart.
std::string endOf(std::string_view id, double width) {
  if (textWidth(id, kSmallestId) <= width) return std::string(id);
  constexpr std::size_t kMostBytes = 64;
  id = lastOf(id, kMostBytes);
  while (!id.empty() && textWidth(id, kSmallestId) + kSmallestId > width) id = lastOf(id, id.size() - 1);
  return id.empty() ? "" : concat("…", id);
}

void drawLettering(Picture& picture, const Rect& box, const std::string& priority, const std::string& id, Colour ink) {
  const double size = std::clamp(box.height * (id.empty() ? 0.48 : 0.38), 8.0, 19.0);
  // Omit a number that doesn't fit, rather than truncate it.
  if (box.height < 8 || textWidth(priority, 7) > box.width - 2) return;
  picture.add(Label{.at = box.at(0.5, id.empty() ? 0.5 : 0.36),
                    .text = verbatim(priority),
                    .colour = ink,
                    .size = std::min(size, (box.width - 2) / textWidth(priority, 1)),
                    .bold = true});
  if (id.empty()) return;
  picture.add(Label{.at = box.at(0.5, 0.73),
                    .text = verbatim(id),
                    .colour = ink,
                    .size = std::min({size * 0.75, 12.0, (box.width - 6) / textWidth(id, 1)}),
                    .mostWidth = box.width - 4});
}

/// A badge in the corner, which shrinks to a dot.
void drawMark(Picture& picture, const Rect& box) {
  const bool roomy = box.height >= 17 && box.width >= 34;
  const double radius = roomy ? std::clamp(std::min(box.height * 0.21, box.width * 0.13), 4.5, 8.0)
                              : std::min({box.height * 0.26, box.width * 0.26, 3.2});
  const double margin = radius + (roomy ? 1.5 : 0);
  const Point centre = box.at(1, 0) + Point{-margin, margin};
  picture.add(Shape{.box = Rect::around(centre, 2 * radius, 2 * radius),
                    .fill = kMark,
                    .radius = radius,
                    .stroke = kOnMark,
                    .strokeWidth = std::min(1.0, radius * 0.3)});
  if (!roomy) return;
  picture.line(centre - Point{0, radius * 0.42}, centre + Point{0, radius * 0.05}, radius * 0.26, kOnMark);
  picture.circle(centre + Point{0, radius * 0.45}, radius * 0.15, kOnMark);
}

}  // namespace

void drawContainer(Picture& picture, const BayPuzzle& puzzle, const Container& container) {
  const Picture::Receding receding(picture, container.recedes);
  const Rect box = container.box.inset(std::min({0.6, container.box.height / 8, container.box.width / 8}));
  const Colour colour =
      rankColour(static_cast<double>(puzzle.rank(container.item)) / std::max(puzzle.rankCount() - 1, 1));
  picture.add(Shape{.box = box,
                    .fill = colour,
                    .radius = std::min(2.5, box.height / 8),
                    .finish = box.height < 17 || box.width < 26 ? Finish::slab : Finish::ribbed,
                    .stroke = container.due ? picture.colours().good : Colour(),
                    .strokeWidth = std::min({3.0, box.height / 6, box.width / 4})});
  const std::string id = box.height >= 28 ? endOf(puzzle.itemId(container.item), box.width - 6) : "";
  drawLettering(picture, box, puzzle.itemName(container.item), id, inkOn(colour));
  if (container.badlyPlaced) drawMark(picture, box);
}

}  // namespace stackyard::bay
