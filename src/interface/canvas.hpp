#pragma once

#include <cstdint>
#include <string_view>

#include "interface/control.hpp"
#include "scenes/picture.hpp"

namespace stackyard {

inline constexpr double kTextSize = 14;
inline constexpr double kSmallText = 12.5;
/// A finger needs this much, both ways.
inline constexpr double kControlHeight = 40;

struct Touch {
  bool hovered = false;
  /// The button went down on it this frame.
  bool pressed = false;
  bool held = false;
  /// The button went down and up on it.
  bool clicked = false;
  /// A finger can't hover, so it sees nothing before it clicks.
  bool finger = false;
  Point pointer;
  /// How far the pointer has moved this frame while holding it.
  Point dragged;
  /// Notches of the wheel, upwards.
  double wheel = 0;
};

/// What an area expects. That sets the cursor, and whether a finger or the wheel on it may scroll the page instead.
enum class Gesture : std::uint8_t { click, point, drag, scroll };

/// What a figure draws on and is touched through.
class Canvas {
 public:
  virtual ~Canvas() = default;

  [[nodiscard]] virtual const Palette& colours() const = 0;
  [[nodiscard]] virtual const Catalogue& catalogue() const = 0;
  /// The part of the panel that is in view.
  [[nodiscard]] virtual Rect area() const = 0;
  /// Of the panel's rows.
  [[nodiscard]] virtual double width() const = 0;
  /// For a list whose rows can be clicked: `compact`, or on a touch screen what a finger needs.
  [[nodiscard]] virtual double listRowHeight(double compact) const = 0;
  /// The panel's next row, followed by `gap`.
  virtual Rect row(double height, double gap) = 0;

  virtual void paint(const Picture& picture, const Rect& clip) = 0;
  /// Muted text that wraps, in the middle of the box.
  virtual void writeNotice(const Rect& box, const Text& text) = 0;
  [[nodiscard]] virtual double measure(const Text& text, double size) const = 0;

  virtual void place(const Control& control, const Rect& box) = 0;
  [[nodiscard]] virtual double widthOf(const Control& control) const = 0;
  /// Where several areas overlap, the first one of the frame wins.
  virtual Touch sense(std::string_view id, const Rect& box, Gesture gesture) = 0;
  /// For the area that was sensed last.
  virtual void showTip(const Text& text) = 0;
  virtual void showHand() = 0;
  /// For a figure that spreads its work over several frames, and has some left.
  virtual void askForFrame() = 0;
};

/// One line of text that stays within the row, at its left or right end.
inline Label inRow(const Rect& row, Label label, Align end = Align::left) {
  label.at = row.at(end == Align::left ? 0 : 1, 0.5);
  label.align = end;
  label.mostWidth = row.width;
  return label;
}

}  // namespace stackyard
