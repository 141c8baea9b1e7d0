#pragma once

#include <string>
#include <string_view>

#include "export/svg_elements.hpp"
#include "player/player.hpp"

namespace stackyard::svg {

/// How a player's figures look, and the frame around each.
class Document {
 public:
  /// In the print style, with the player's caption and language.
  explicit Document(const Player& player);

  [[nodiscard]] Style style() const { return style_; }
  /// An empty one in the right colours and language.
  [[nodiscard]] Picture picture() const { return Picture(colours_, catalogue_); }

  void useScreenStyle(bool dark);
  void dropBackground() { transparent_ = true; }
  void dropCaption() { caption_.clear(); }

  /// The whole file for what `markup` draws within `bounds`, under the caption. `description` is its text form.
  [[nodiscard]] std::string around(std::string_view markup, Rect bounds, const Text& description) const;
  [[nodiscard]] std::string around(const Picture& picture, const Text& description) const {
    return around(markupOf(picture, style_), boundsOf(picture), description);
  }

 private:
  const Catalogue& catalogue_;
  Style style_ = Style::print;
  std::string_view definitions_;
  Palette colours_;
  Text title_;
  std::string caption_;
  bool transparent_ = false;
};

/// Breaks the label's text into lines of its `mostWidth`, from `at` down. Returns where they end.
double addParagraph(Picture& picture, Label label, int mostLines);

}  // namespace stackyard::svg
