#include "scenes/bay/container_card.hpp"

#include <algorithm>

#include "puzzles/bay/slots.hpp"

namespace stackyard::bay {

Texts detailsOf(const BayPuzzle& puzzle, Item item) {
  Texts details;
  if (puzzle.size(item) > 0) details.push_back(tr("{feet} feet", puzzle.size(item)));
  const auto add = [&](Detail detail, const Phrase& line) {
    const std::string_view value = puzzle.detail(detail, item);
    if (!value.empty()) details.push_back(message(line, {abridged(value)}));
  };
  add(Detail::vessel, phrase("Vessel: {name}"));
  add(Detail::port, phrase("Port: {name}"));
  add(Detail::due, phrase("Due: {date}"));
  return details;
}

void drawCard(Picture& picture, const BayPuzzle& puzzle, const Position& position, Item item, const Rect& box,
              const Rect& window) {
  constexpr double kLine = 16.5;
  constexpr double kSize = 12.5;
  const int stack = stackHolding(position, item);
  if (stack == kUnstated) return;
  const auto tier = static_cast<int>(std::ranges::find(position[stack], item) - position[stack].begin()) + 1;
  const std::string id = puzzle.itemId(item);
  const Text priority = tr("Priority {priority}", puzzle.itemName(item));
  Texts lines{id.empty() ? capitalized(named(kContainerNoun, puzzle.itemName(item))) : verbatim(abridged(id)),
              tr("Slot {slot}", abridged(slotCode(puzzle, stack, tier))),
              puzzle.badlyPlaced(position)[item] ? withCommas({priority, trc("key", "badly placed")}) : priority};
  for (const Text& detail : detailsOf(puzzle, item)) lines.push_back(detail);

  Rect card{0, 0, 0, kLine * static_cast<double>(lines.size()) + 14};
  for (const Text& line : lines) card.width = std::max(card.width, picture.textWidth(line, kSize) + 22);
  card.width = std::min(card.width, window.width);
  const bool toLeft = box.centre().x > window.centre().x;
  const double left = toLeft ? box.left - 8 - card.width : box.right() + 8;
  card.left = std::max(window.left, std::min(left, window.right() - card.width));
  // Where there is no room beside the container, the card stands above it.
  const double top = card.left == left ? box.centre().y - card.height / 2 : box.top - 8 - card.height;
  card.top = std::max(window.top, std::min(top, window.bottom() - card.height));

  const Palette& colours = picture.colours();
  picture.nextLayer();
  picture.add(Shape{.box = box.inset(-2), .radius = 4, .stroke = colours.accent, .strokeWidth = 2.5});
  picture.shadow(card.moved({0, 2}), 8, 6);
  picture.add(Shape{.box = card, .fill = colours.panel, .radius = 8, .stroke = colours.line});
  card = card.inset(11, 7);
  for (const Text& line : lines) {
    picture.add(Label{.at = card.cutTop(kLine).at(0, 0.5),
                      .text = line,
                      .colour = colours.ink,
                      .size = kSize,
                      .align = Align::left,
                      .bold = &line == lines.data(),
                      .mostWidth = card.width + 6});
  }
}

}  // namespace stackyard::bay
