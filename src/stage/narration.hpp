#pragma once

#include "stage/stage.hpp"

/// What is going on, in plain words, for the canvas and for its HTML mirror alike.
namespace stackyard {

/// "Move 12 of 31: disc 3 from A to C", a refusal, a hint, or the result of an attempt.
Notice narrateStep(Stage& stage);
/// The phase and the scene's remark, or when playing the meter.
Notice narrateProgress(Stage& stage);
/// "Shortest possible: 31 moves"
Notice narrateStanding(const Player& player);
/// "illegal" or "wasted" for a step of the timeline, counted from 1, that is; otherwise empty.
Notice narrateMark(const Player& player, const Count& step);
/// The caption, or else the puzzle's title.
Text narrateTitle(const Player& player);

}  // namespace stackyard
