#pragma once

#include <optional>
#include <span>
#include <vector>

#include "player/player.hpp"
#include "scenes/scene.hpp"

namespace stackyard {

/// Turns drags, taps and keys into moves or edits. Each picks an item up and puts it down on a stack.
class DragController {
 public:
  explicit DragController(Player& player) : player_(player) {}

  void setTargets(std::span<const Target> targets) { targets_.assign(targets.begin(), targets.end()); }

  [[nodiscard]] std::span<const Target> targets() const { return targets_; }

  /// Whether items can be moved now, as when playing or editing.
  [[nodiscard]] bool active() const;
  /// Whether a drag would start an attempt, as when watching in a page that can switch the mode.
  [[nodiscard]] bool startsPlaying() const;
  /// Whether a press here would do something.
  [[nodiscard]] bool canPress(Point point) const;
  [[nodiscard]] bool holding() const { return held_.has_value(); }

  /// The keyboard's cursor, while it is in use.
  [[nodiscard]] std::optional<Move> cursor() const { return active() ? cursor_ : std::nullopt; }

  void press(Point point);
  /// Nothing once the pointer has left the stage.
  void hover(std::optional<Point> point);
  void release(Point point);

  /// Picks from or puts on the stack of that name. False if there is none.
  bool pressLetter(char letter);
  /// Moves the keyboard's cursor among the things to pick up, or with an item in hand among the stacks.
  void moveCursor(int offset);
  void pressCursor();

  void letGo();
  void deselect() { selected_ = kUnstated; }

  [[nodiscard]] Marks marks() const;

 private:
  /// The item whose own target is there, even under its stack's.
  [[nodiscard]] Item itemAt(Point point) const;
  /// Takes note if the target asks for another section, and says whether it does. Any held item stays in hand.
  bool opens(const Target* target);
  void pickUp(const Target& target);
  void putDown(const Target& target, double carried);
  /// What the cursor can rest on, as a stack and perhaps an item.
  [[nodiscard]] std::vector<Move> stops() const;
  /// Whether the timeline, or entering or leaving the editor, has meanwhile taken the held item away.
  [[nodiscard]] bool isStale() const;
  void dropIfStale();

  Player& player_;
  std::vector<Target> targets_;
  std::optional<Move> held_;
  /// The timeline's step, and the side being edited, when the item was picked up.
  Count heldAt_;
  std::optional<Side> heldIn_;
  Item selected_ = kUnstated;
  std::optional<int> section_;
  Count sectionAt_;
  std::optional<Point> pressedAt_;
  std::optional<Point> pointer_;
  bool dragging_ = false;
  std::optional<Move> cursor_;
};

}  // namespace stackyard
