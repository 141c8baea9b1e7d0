#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "interface/canvas.hpp"
#include "player/player.hpp"

namespace stackyard {

/// Dear ImGui's canvas, or the HTML that mirrors it for screen readers and for browsers that can't draw.
enum class Medium : std::uint8_t { canvas, text };

struct Figure {
  /// It places each of the `controls` where it likes.
  std::function<void(Canvas& canvas, const Controls& controls)> draw;
  /// It takes the whole of `Canvas::area`, and does its own scrolling. Otherwise it asks for rows.
  bool fills = false;
  /// It keeps to the width of the text around it.
  bool illustrates = false;
};

/// One piece of a panel.
struct Block {
  enum class Kind : std::uint8_t { headline, heading, text, muted, finding, table, labelled, row, figure, editor };

  Kind kind = Kind::text;
  /// For a `labelled` control, the label beside it on the canvas.
  Text text;
  Tone tone = Tone::plain;
  /// Rows of cells, the first row being the heads.
  std::vector<Texts> table;
  std::optional<std::size_t> currentRow;
  /// The table's rows are the lines of a program, whose spacing counts.
  bool code = false;
  /// A screen reader hears the text when it changes, except during playback.
  bool announced = false;
  Controls controls;
  Figure figure;
  /// It would give the solution away, so an exercise hides it.
  bool reveals = false;
};

/// Collects a panel's blocks from top to bottom. Empty text adds nothing that shows.
class Blocks {
 public:
  explicit Blocks(Medium medium) : medium_(medium) {}

  Block& add(Block block) { return blocks_.emplace_back(std::move(block)); }
  Block& heading(const Text& text) { return add({.kind = Block::Kind::heading, .text = text}); }
  Block& text(const Text& text, Tone tone = Tone::plain) { return add({.text = text, .tone = tone}); }
  Block& muted(const Text& text) { return add({.kind = Block::Kind::muted, .text = text}); }
  /// A bold sentence.
  Block& finding(const Notice& notice) {
    return add({.kind = Block::Kind::finding, .text = notice.text, .tone = notice.tone});
  }
  void paragraphs(std::span<const Text> texts);
  void notes(std::span<const Note> notes);

  /// One control with its label beside it.
  Block& labelled(Control control);
  /// Buttons side by side. A card or a field takes a row of its own.
  void row(Controls controls) { add({.kind = Block::Kind::row, .controls = std::move(controls)}); }
  /// The canvas gets the figure. The mirror gets its controls, and then whatever `textForm` adds.
  void figure(Figure figure, Controls controls, const std::function<void()>& textForm);

  /// While the panel is open, the stage lights these items and the others recede. Name them in a block too, for the
  /// mirror.
  void light(std::vector<Item> items) { lit_ = std::move(items); }

  std::vector<Block> take() { return std::move(blocks_); }
  [[nodiscard]] const std::vector<Item>& lit() const { return lit_; }

 private:
  Medium medium_;
  std::vector<Block> blocks_;
  std::vector<Item> lit_;
};

}  // namespace stackyard
