#pragma once

#include <optional>

#include "export/svg_document.hpp"
#include "stage/stage.hpp"

namespace stackyard::svg {

/// A number of steps taken. Nothing stands for the start as it was given, before whatever happens for free.
using StepOrStart = std::optional<Count>;

/// The stage at one step of its timeline, with the words that go under it.
struct Shot {
  Moment moment;
  Marks marks{.still = true, .lastMove = true};
  /// "Move 12 of 31: disc 3 from A to C"
  Text title;
  /// The phase, and the scene's remark.
  Text note;
};

Shot shotAt(Stage& stage, const StepOrStart& step);

/// `usual`, or for a task with many items a larger one in which they can still be read.
Rect areaFor(const Puzzle& puzzle, Point usual);

/// With the goal beside it, if the scene wants that.
Picture drawWithGoal(const Document& document, Stage& stage, const Shot& shot, Rect area);
/// Centred under `above`.
void addWords(Picture& picture, const Shot& shot, const Rect& above);

std::string stageFigure(const Document& document, Stage& stage, const Shot& shot);
/// Both plans of the player's comparison, at its step.
std::string comparisonFigure(const Document& document, Stage& stage);

}  // namespace stackyard::svg
