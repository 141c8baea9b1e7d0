#include "scenes/pile/card_face.hpp"

#include <algorithm>
#include <array>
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

}  // namespace

void drawCardFace(Picture& picture, const Rect& card, std::string_view name, Colour tint) {
  if (card.width < 12) return;
  const Face face = faceOf(name);
  const bool red = face.suit == Suit::hearts || face.suit == Suit::diamonds;
  const Colour colour = tint.alpha > 0 ? tint : red ? rgb(0xC62F2F) : rgb(0x1E2430);
  const double size = std::clamp(card.width * 0.29, 9.0, 20.0);
  const Point corner{card.left + card.width * 0.11, card.top + size * 0.8};
  picture.add(Label{.at = face.suit ? corner : Point{card.centre().x, corner.y},
                    .text = verbatim(face.rank),
                    .colour = colour,
                    .size = face.suit ? size : std::clamp(card.width * 0.85 / textWidth(name, 1), 9.0, size),
                    .align = face.suit ? Align::left : Align::centre,
                    .bold = true,
                    .mostWidth = card.width * 0.92});
  if (!face.suit) return;
  drawSuit(picture, {card.right() - card.width * 0.22, corner.y}, size * 0.82, *face.suit, colour);
  if (card.height > card.width) drawSuit(picture, card.at(0.5, 0.62), card.width * 0.5, *face.suit, colour);
}

}  // namespace stackyard::pile
