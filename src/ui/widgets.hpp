#pragma once

#include <string_view>

#include "ui/ui.hpp"

/// Controls in our own look. Each fills the box that it is given.
namespace stackyard::ui {

inline constexpr double kCornerRadius = 8;
/// Below this width, a bar's controls take their shorter forms.
inline constexpr double kNarrowBar = 620;

/// An invisible control. Where several overlap, the first one made in the frame wins.
Touch sense(Ui& ui, std::string_view id, const Rect& box, Gesture gesture = Gesture::click);

/// Lets a finger scroll the current window, which ImGui does only by wheel and scrollbar.
void scrollByFinger(Ui& ui, const std::string& id);

double widthOf(const Control& control, bool narrow = false);
void drawControl(Ui& ui, const Rect& box, const Control& control, bool narrow = false);
/// The options as tabs in a row, where they fit.
void drawTabs(Ui& ui, Rect row, const Control& control);
double widthOfRow(const Controls& controls, bool narrow);
/// Puts the controls at the two ends of `row`, and leaves it what lies between.
void drawRow(Ui& ui, Rect& row, const Controls& controls, bool narrow);

void progressBar(const Ui& ui, const Rect& box, double share, Colour colour);
/// For the control that was sensed last.
void tooltip(const Ui& ui, const Text& text);

}  // namespace stackyard::ui
