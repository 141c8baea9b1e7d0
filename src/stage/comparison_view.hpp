#pragma once

#include "player/player.hpp"
#include "scenes/scene.hpp"

/// Two plans side by side, in words and as a picture. The player must have a comparison.
namespace stackyard {

/// One of the two plans in words.
struct PlanSummary {
  Text name;
  /// Its length, time and places, and what is proven or wrong about it.
  Text totals;
  /// Its step at this moment.
  Text now;
};

PlanSummary summaryOf(const Player& player, int side, const Scene& scene);
/// "They part at move 4"
Text partingInWords(const Player& player);
/// How the first plan's totals stand to the second's.
Text differenceInWords(const Player& player);

void drawComparison(Picture& picture, Rect area, const Player& player, const Scene& first, const Scene& second);

}  // namespace stackyard
