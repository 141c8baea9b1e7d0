#pragma once

#include <string_view>

#include "scenes/picture.hpp"

namespace stackyard::pile {

struct CardColours {
  /// Of a card that has no suit.
  Colour own;
  /// If visible, the one colour of a card that is only outlined.
  Colour ghost;
};

/// The name is written along the top, which shows when the card is fanned; the rest has shapes only, since labels would
/// show through the next card. A name that ends in S, H, D, C or a suit's symbol, after a rank, is that playing card.
void drawCardFace(Picture& picture, const Rect& card, std::string_view name, CardColours colours);

}  // namespace stackyard::pile
