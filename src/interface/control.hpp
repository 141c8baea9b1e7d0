#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace stackyard {

enum class Icon : std::uint8_t {
  none,
  play,
  pause,
  first,
  back,
  forward,
  last,
  undo,
  redo,
  close,
  down,
  minus,
  plus,
  fit,
  panel,
  theme,
  language,
  share,
  gallery,
  present,
  picture,
  compare,
  logo
};

enum class Emphasis : std::uint8_t { quiet, normal, primary };

/// `undo` is Ctrl+Z, `redo` Ctrl+Y or Ctrl+Shift+Z, `previous` the left or up arrow, and `next` the right or down one.
enum class Key : std::uint8_t {
  space,
  enter,
  escape,
  backspace,
  home,
  end,
  previous,
  next,
  undo,
  redo,
  plus,
  minus,
  zero,
  question,
  pageUp,
  pageDown
};

class Canvas;
struct Rect;

struct Option {
  std::string value;
  Text label;
  /// Tabs with the same group stand together under it.
  Text group{};  // NOLINT(readability-redundant-member-init): it lets other options leave this out.
};

/// Something that the user can do, as the canvas, the mirror and the keyboard all offer it.
struct Control {
  enum class Kind : std::uint8_t {
    button,
    card,      ///< a large button that shows its `tip`
    segments,  ///< a few options side by side
    menu,
    choice,  ///< segments where they fit, and otherwise a menu
    field,
    stepper,  ///< a field for a whole number from `least` to `most`
  };
  /// What a button shows on the canvas. The mirror shows the label.
  enum class Face : std::uint8_t { label, iconIfNarrow, icon };

  /// Unique in the page, and the same in every language.
  std::string id;
  Kind kind = Kind::button;
  Text label;
  /// For a narrow bar, or for a closed menu. Usually empty.
  Text shortLabel;
  Icon icon = Icon::none;
  Face face = Face::label;
  Emphasis emphasis = Emphasis::normal;
  /// In a bar, it stands at the right end, left of those that come before it.
  bool trailing = false;
  bool enabled = true;
  /// It would give the solution away or change the task, so an exercise hides it.
  bool reveals = false;
  Text tip;
  std::vector<Key> keys;

  std::string value;
  std::vector<Option> options;
  /// What an empty field shows.
  Text placeholder;
  std::int64_t least = 0;
  std::int64_t most = 0;
  /// How far a stepper's buttons go, down and up.
  std::array<int, 2> strides{1, 1};

  /// Draws the picture on a card, if it has one.
  std::function<void(Canvas& canvas, const Rect& box)> picture;

  /// Gets the option's value or the typed text. It runs once the page is drawn, and may throw an InputError.
  std::function<void(const std::string& value)> run;
};

using Controls = std::vector<Control>;

}  // namespace stackyard
