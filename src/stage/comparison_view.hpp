#pragma once

#include "stage/stage.hpp"

/// Two plans side by side, in words and as a picture. The player must have a comparison.
namespace stackyard {

/// One of the two plans in words.
struct PlanSummary {
  Text name;
  /// Its length, time and places, and what is wrong or, `withProof`, proven about it.
  Text totals;
  /// How far it has come, in steps and on the crane's clock.
  Text progress;
  /// Its step at this moment, or where the plans part its next one.
  Text now;
};

PlanSummary summaryOf(const Player& player, int side, const Scene& scene, bool withProof = true);
/// "They part at move 4"
Text partingInWords(const Player& player);
/// How the second plan's totals differ from the first's.
Text differenceInWords(const Player& player);

/// A figure leaves out the proofs, since the player that draws it runs no search.
void drawComparison(Picture& picture, Rect area, Stage& stage, bool withProofs);

}  // namespace stackyard
