#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "interface/interface.hpp"
#include "ui/painter.hpp"

namespace stackyard::ui {

/// The one text field that is being typed in.
struct TextEdit {
  std::string id;
  /// What the host's text box gave back, for the field to pick up.
  std::optional<std::string> entered;
  /// Where the host has no text box, ImGui edits this instead.
  std::optional<std::string> buffer;
};

/// A part of the window that answers to the pointer, as it was last drawn.
struct Area {
  std::string id;
  Rect box;
  Gesture gesture = Gesture::click;
};

/// A control that was drawn, if only out of view.
struct DrawnControl {
  std::string id;
  bool enabled = false;
};

/// What every part of the renderer works with during a frame.
struct Ui {
  Player& player;
  Stage& stage;
  Host& host;
  const Palette& colours;
  Painter& painter;
  TextEdit& edit;
  std::vector<Area>& areas;
  std::vector<DrawnControl>& drawn;
  /// CSS pixels for each unit that is drawn in.
  double scale = 1;
  /// What the user asked for. It runs after the frame, so that nothing changes under the page being drawn.
  std::function<void()> requested;
  /// Set by a figure that spreads its work over several frames and has some left.
  bool unfinished = false;

  void request(const Control& control, const std::string& value = {}) {
    requested = [run = control.run, value] { run(value); };
  }

  [[nodiscard]] Colour colourOf(Tone tone) const {
    return std::array{colours.ink, colours.good, colours.warning, colours.bad}[std::to_underlying(tone)];
  }
};

}  // namespace stackyard::ui
