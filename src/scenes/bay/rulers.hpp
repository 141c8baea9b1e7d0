#pragma once

#include <string>

#include "scenes/bay/bay_geometry.hpp"
#include "scenes/picture.hpp"

/// The lettering along a bay's edges. Zoomed in, it stays inside `window`.
namespace stackyard::bay {

inline constexpr double kTierRuler = 22;
inline constexpr double kStackNameRow = 26;
inline constexpr double kStackNoteRow = 15;

/// The user's label for the stack, or else its letter.
std::string stackTitle(const BayPuzzle& puzzle, int stack);

/// Counts the tiers from 1, on the left.
void drawTierNumbers(Picture& picture, const BayPuzzle& puzzle, const BayGeometry& geometry, const Rect& window);
/// The quay, with each stack's title and a note below that.
void drawQuay(Picture& picture, const BayPuzzle& puzzle, const BayGeometry& geometry, const Rect& window,
              const Texts& notes);

}  // namespace stackyard::bay
