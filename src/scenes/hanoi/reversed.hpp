#pragma once

#include <span>
#include <vector>

#include "puzzles/hanoi/hanoi.hpp"
#include "scenes/hanoi/board.hpp"
#include "scenes/scene.hpp"

namespace stackyard::hanoi {

/// A picture in which size is reversed, so that disc 1 is the largest, and the puzzle is told in other words.
class ReversedScene : public Scene {
 public:
  [[nodiscard]] Text whyUnfit() const final;
  [[nodiscard]] bool wantsGoalInset() const final { return !goalPeg(puzzle_); }
  [[nodiscard]] Texts rulesInWords() const final;
  [[nodiscard]] Texts briefing() const final;
  [[nodiscard]] Text reworded(Text text) const final;
  [[nodiscard]] Text explain(const Refusal& refusal) const final;
  [[nodiscard]] const Noun& itemNoun() const final { return words_.item; }
  [[nodiscard]] Text legend() const final { return message(words_.legend, {puzzle_.itemName(1)}); }

  struct Replacement {
    Phrase from;
    Phrase to;
  };

  struct Words {
    Noun item;
    Noun stack;
    /// Takes the name of disc 1.
    Phrase legend;
    Phrase unfit;
    Phrase oneAtATime;
    /// The two rules, as clauses.
    Phrase leavingRule;
    Phrase arrivingRule;
    /// Takes the stack's letter.
    Phrase towerGoal;
    Phrase otherGoal;
    /// Takes a refused item, the one in its way and the arriving rule.
    Phrase clash;
    /// For the puzzle's messages that speak of discs and pegs in general.
    std::span<const Replacement> replacements;
  };

 protected:
  /// `words` must outlive the scene.
  ReversedScene(const Hanoi& puzzle, const Words& words) : Scene(puzzle), puzzle_(puzzle), words_(words) {}

  [[nodiscard]] const Hanoi& puzzle() const { return puzzle_; }

 private:
  const Hanoi& puzzle_;
  const Words& words_;
};

/// Cups, a larger always on a smaller. The picture enforces both rules.
class CupsScene final : public ReversedScene {
 public:
  explicit CupsScene(const Hanoi& puzzle);

 private:
  void paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const override;
};

/// Circles lying side by side in squares. The picture enforces nothing: any circle can be picked up.
class CirclesScene final : public ReversedScene {
 public:
  explicit CirclesScene(const Hanoi& puzzle);

 private:
  void paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const override;

  /// By disc − 1: its cell, the same in every square. They are shuffled, lest their order hint at the rules.
  std::vector<int> cells_;
};

}  // namespace stackyard::hanoi
