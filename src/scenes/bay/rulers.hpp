#pragma once

#include <span>
#include <string>
#include <vector>

#include "scenes/bay/bay_geometry.hpp"
#include "scenes/picture.hpp"

/// The lettering along a bay's edges. Zoomed in, it stays inside `window`.
namespace stackyard::bay {

inline constexpr double kTierRuler = 22;
inline constexpr double kStackNameRow = 26;
inline constexpr double kStackNoteRow = 15;

/// The stacks' titles. In a block, what those of a bay share is the bay's, and each keeps the rest.
struct Titles {
  explicit Titles(const BayPuzzle& puzzle);

  std::vector<std::string> bays;
  /// By stack.
  std::vector<std::string> rows;
};

/// 1, 2, 5, 10 and so on: how many apart the labels must be if each needs `needed` and their things stand at `pitch`.
int labelsApart(double pitch, double needed);

/// Counts the tiers from 1, on the left.
void drawTierNumbers(Picture& picture, const BayPuzzle& puzzle, const BayGeometry& geometry, const Rect& window);
/// The quay, with each stack's title and a note below that.
void drawQuay(Picture& picture, const BayGeometry& geometry, const Rect& window, std::span<const std::string> titles,
              const Texts& notes);

}  // namespace stackyard::bay
