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
constexpr double kTwoLines = 26;

/// Real ids begin with their owner, so it is the end that tells them apart.
std::string endOf(std::string_view id, double width) {
  if (textWidth(id, kSmallestId) <= width) return withoutControls(id);
  constexpr std::size_t kMostBytes = 64;
  id = lastOf(id, kMostBytes);
  while (!id.empty() && textWidth(id, kSmallestId) + kSmallestId > width) id = lastOf(id, id.size() - 1);
  return id.empty() ? "" : concat("…", withoutControls(id));
}

std::string beginningOf(std::string_view name, double width) {
  constexpr std::size_t kMostBytes = 64;
  std::string_view kept = firstOf(name, kMostBytes);
  while (!kept.empty() && textWidth(kept, kSmallestId) + (kept == name ? 0 : kSmallestId) > width)
    kept = firstOf(kept, kept.size() - 1);
  return kept.empty() ? "" : concat(withoutControls(kept), kept == name ? "" : "…");
}

/// Where a container has room for its id: below the priority or, on a flat one, beside it.
Rect roomForId(Rect box) {
  if (box.height >= kTwoLines) return box.cutBottom(box.height * 0.54).inset(3, 0);
  return box.height >= 11 && box.width >= 48 ? box.inset(box.height * 0.7 + 2, 0).moved({2, 0}) : Rect();
}

/// Returns the box of the priority, if there is room for it.
Rect drawLettering(Picture& picture, const Rect& box, const BayPuzzle& puzzle, const Container& container) {
  const std::string priority = puzzle.itemName(container.item);
  const Colour ink = inkOn(container.colour);
  const Rect room = roomForId(box);
  const bool beside = box.height < kTwoLines;
  const double roomBeside = room.left - box.left;
  const std::string id = beside && textWidth(priority, 8) > roomBeside - 2 ? ""
                         : container.caption.empty() ? endOf(puzzle.itemId(container.item), room.width)
                                                     : beginningOf(container.caption, room.width);
  const double width = (id.empty() || !beside ? box.width : roomBeside) - 2;
  const double size =
      std::clamp(std::min(box.height * (id.empty() || beside ? 0.5 : 0.36), box.width * 0.33), 8.0, 20.0);
  // Omit a number that doesn't fit, rather than truncate it.
  if (box.height < 8 || textWidth(priority, 7) > width) return {};
  const Point centre{box.left + width / 2 + 1, box.at(0, id.empty() || beside ? 0.5 : 0.32).y};
  const Rect number = Rect::around(centre, textWidth(priority, size), size * 0.6);
  picture.add(Label{.at = centre,
                    .text = verbatim(priority),
                    .colour = ink,
                    .size = std::min(size, width / textWidth(priority, 1)),
                    .bold = true});
  if (id.empty()) return number;
  picture.add(Label{.at = room.centre() - Point{0, beside ? 0 : box.height * 0.03},
                    .text = verbatim(id),
                    .colour = ink,
                    .size = std::min(std::clamp(size * 0.9, kSmallestId, 15.0), room.width / textWidth(id, 1)),
                    .mostWidth = room.width + 2});
  return number;
}

void drawBadge(Picture& picture, Point centre, double radius, bool lettered) {
  picture.add(Shape{.box = Rect::around(centre, 2 * radius, 2 * radius),
                    .fill = kMark,
                    .radius = radius,
                    .stroke = kOnMark,
                    .strokeWidth = std::min(1.0, radius * 0.3)});
  if (!lettered) return;
  picture.line(centre - Point{0, radius * 0.42}, centre + Point{0, radius * 0.05}, radius * 0.26, kOnMark);
  picture.circle(centre + Point{0, radius * 0.45}, radius * 0.15, kOnMark);
}

/// A badge in the corner, which shrinks to a dot rather than cover the number.
void drawMark(Picture& picture, const Rect& box, const Rect& number) {
  const double whole = std::clamp(std::min(box.height * 0.21, box.width * 0.13), 4.5, 8.0);
  const bool roomy =
      box.height >= 17 && box.width >= 34 && !number.overlaps({box.right() - 2 * whole, box.top, 2 * whole, 2 * whole});
  const double radius = roomy ? whole : std::min({box.height * 0.2, box.width * 0.14, 3.2});
  const double margin = radius + (roomy ? 1.5 : 0);
  drawBadge(picture, box.at(1, 0) + Point{-margin, margin}, radius, roomy);
}

}  // namespace

void drawContainer(Picture& picture, const BayPuzzle& puzzle, const Container& container) {
  const Picture::Receding receding(picture, container.recedes);
  const Rect box = container.box.inset(std::min({0.6, container.box.height / 8, container.box.width / 8}));
  const Colour colour = container.colour;
  picture.add(Shape{.box = box,
                    .fill = colour,
                    .radius = std::min(2.5, box.height / 8),
                    .finish = box.height < 17 || box.width < 26 ? Finish::slab : Finish::ribbed,
                    .stroke = container.due ? picture.colours().good : Colour(),
                    .strokeWidth = std::min({3.0, box.height / 6, box.width / 4})});
  const Rect number = box.height >= 8 ? drawLettering(picture, box, puzzle, container) : Rect();
  if (container.badlyPlaced) drawMark(picture, box, number);
}

bool showsName(const BayPuzzle& puzzle, Item item, Point size) {
  const Rect box{0, 0, size.x - 1.2, size.y - 1.2};
  const std::string id = puzzle.itemId(item);
  return box.height >= 10 && textWidth(puzzle.itemName(item), 8) <= box.width - 2 &&
         (id.empty() || textWidth(id, kSmallestId) <= roomForId(box).width);
}

void addMarksToKey(std::vector<KeyEntry>& key, const Palette& colours, bool hasDue) {
  Picture badge(colours);
  drawBadge(badge, {7, 0}, 7, true);
  key.push_back({badge.layers().front().shapes, trc("key", "badly placed")});
  if (!hasDue) return;
  key.push_back(
      {{{.box = {0, -6, 20, 12}, .radius = 2, .stroke = colours.good, .strokeWidth = 2.5}}, trc("key", "due next")});
}

}  // namespace stackyard::bay
