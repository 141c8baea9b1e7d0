#include "scenes/pile/card_face.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>

namespace stackyard::pile {
namespace {

enum class Suit : std::uint8_t { spades, hearts, diamonds, clubs };

struct Face {
  std::string_view rank;
  std::optional<Suit> suit;
};

Face faceOf(std::string_view name) {
  constexpr std::array<std::string_view, 8> kSuits{"S", "H", "D", "C", "♠", "♥", "♦", "♣"};
  for (std::size_t i = 0; i < kSuits.size(); ++i) {
    if (!name.ends_with(kSuits[i])) continue;
    const std::string_view rank = name.substr(0, name.size() - kSuits[i].size());
    if (rank == "10" || (rank.size() == 1 && std::string_view("A23456789TJQK").contains(rank))) {
      return {.rank = rank, .suit = static_cast<Suit>(i % 4)};
    }
  }
  return {.rank = name};
}

/// From shapes, since the typeface has no suits.
void drawSuit(Picture& picture, Point centre, double size, Suit suit, Colour colour) {
  const auto lobe = [&](double x, double y, double radius) {
    picture.circle(centre + Point{x, y} * size, radius * size, colour);
  };
  const auto wedge = [&](double y, double width, double height, double taper) {
    picture.add(Shape{
        .box = Rect::around(centre + Point{0, y * size}, width * size, height * size), .fill = colour, .taper = taper});
  };
  if (suit == Suit::diamonds) {
    wedge(-0.24, 0.76, 0.52, 1);
    wedge(0.24, 0.76, 0.52, -1);
    return;
  }
  if (suit != Suit::hearts) wedge(0.3, 0.34, 0.4, 0.9);
  if (suit == Suit::clubs) {
    lobe(0, -0.26, 0.23);
    for (const double x : {-0.25, 0.25}) lobe(x, 0.1, 0.23);
    lobe(0, 0.02, 0.12);
    return;
  }
  // A heart is a square on its corner with a half circle on two sides; a spade is one upside down.
  const double side = suit == Suit::hearts ? 0.56 : 0.5;
  const double up = suit == Suit::hearts ? -1 : 1;
  const double y = suit == Suit::hearts ? 0.06 : -0.12;
  const double offset = side / 2 / std::numbers::sqrt2;
  picture.add(Shape{.box = Rect::around(centre + Point{0, y * size}, side * size, side * size),
                    .fill = colour,
                    .angle = std::numbers::pi / 4});
  for (const double x : {-offset, offset}) lobe(x, y + up * offset, side / 2);
}

/// A card without a suit has a coloured head, and an emblem that follows from its name.
void drawNamedCard(Picture& picture, const Rect& head, const Rect& field, std::string_view name, CardColours colours) {
  const bool ghost = colours.ghost.alpha > 0;
  if (!ghost) picture.add(Shape{.box = head.inset(1.5), .fill = colours.own, .radius = head.width * 0.07});
  picture.add(Label{.at = head.centre(),
                    .text = verbatim(name),
                    .colour = ghost ? colours.ghost : inkOn(colours.own),
                    .size = std::clamp(std::min(head.height * 0.66, (head.width - 8) / textWidth(name, 1)), 8.0, 20.0),
                    .bold = true,
                    .mostWidth = head.width});
  unsigned hash = 0;
  for (const char byte : name) hash = hash * 7 + static_cast<unsigned char>(byte);
  const Colour colour = ghost ? colours.ghost.faded(0.35) : mix(colours.own, rgb(0), 0.08);
  const double size = std::min(field.width, field.height) * 0.92;
  const unsigned petals = 3 + hash % 4;
  for (unsigned petal = 0; petal < petals; ++petal) {
    const double angle = std::numbers::pi * (2.0 * petal / petals - 0.5);
    picture.add(Shape{.box = Rect::around(field.centre() + Point{std::cos(angle), std::sin(angle)} * (size * 0.29),
                                          size * 0.4, size * (0.4 - 0.032 * petals)),
                      .fill = colour,
                      .radius = size,
                      .angle = angle});
  }
}

}  // namespace

void drawCardFace(Picture& picture, const Rect& card, std::string_view name, CardColours colours) {
  if (card.width < 12 || card.height < 12) return;
  const Face face = faceOf(name);
  Rect field = card;
  const Rect head = field.cutTop(std::max(card.height * (card.height > card.width * 1.15 ? 0.3 : 0.38), 12.0));
  field = field.inset(card.width * 0.12, field.height * 0.07);
  if (!face.suit) return drawNamedCard(picture, head, field, name, colours);

  const bool red = face.suit == Suit::hearts || face.suit == Suit::diamonds;
  const bool ghost = colours.ghost.alpha > 0;
  const Colour colour = ghost ? colours.ghost : rgb(red ? 0xC62F2F : 0x1E2430);
  const double size = std::max(std::min(head.height * 0.72, head.width * 0.36), 9.0);
  picture.add(Label{.at = head.at(0.1, 0.52),
                    .text = verbatim(face.rank),
                    .colour = colour,
                    .size = size,
                    .align = Align::left,
                    .bold = true});
  drawSuit(picture, head.at(0.78, 0.52), size * 0.82, *face.suit, colour);
  drawSuit(picture, field.centre(), std::min(field.width, field.height) * 0.78, *face.suit, colour);
}

}  // namespace stackyard::pile
