#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scenes/geometry.hpp"
#include "stage/reading.hpp"

namespace stackyard {

/// A character drawn by the system, in device pixels.
struct GlyphImage {
  int width = 0;
  int height = 0;
  /// From the pen on the baseline to the image's top left corner.
  Point offset;
  double advance = 0;
  std::vector<std::uint8_t> coverage;
};

/// What the interface needs from the browser or the desktop around it.
class Host {
 public:
  virtual ~Host() = default;

  [[nodiscard]] virtual bool prefersDark() const = 0;
  [[nodiscard]] virtual bool hasTouchScreen() const { return false; }
  /// For characters that the embedded font lacks.
  virtual std::optional<GlyphImage> drawGlyph(char32_t /*character*/, double /*size*/, bool /*bold*/) {
    return std::nullopt;
  }
  /// A font file for those characters, where the host can't draw them itself. It must last as long as the host.
  [[nodiscard]] virtual std::string_view fallbackFont() const { return {}; }

  /// Lays a text box of the system's over `box`, and later calls `App::finishEdit`. False if it has none.
  virtual bool editText(std::string_view /*label*/, const Rect& /*box*/, std::string_view /*text*/) { return false; }
  /// Whether it lays an editor for programs over the area named "editor".
  [[nodiscard]] virtual bool runsPrograms() const { return false; }
  /// Lets the user paste a text or choose files, for the player's `files`.
  virtual void askFor(Reading reading) = 0;
  /// Whether `fillScreen` would change anything.
  [[nodiscard]] virtual bool canFillScreen() const { return false; }
  /// Until presenting ends.
  virtual void fillScreen() {}
  /// Of the example lesson; empty where there is none.
  [[nodiscard]] virtual std::string lessonAddress() const { return {}; }
  /// In a new window. False if that isn't allowed.
  virtual bool openPage(std::string_view /*address*/) { return false; }
  virtual void share() = 0;
  virtual void save(std::string_view fileName, std::string_view content) = 0;
};

}  // namespace stackyard
