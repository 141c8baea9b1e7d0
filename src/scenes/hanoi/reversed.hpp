#pragma once

#include <string>
#include <string_view>

#include "puzzles/hanoi/hanoi.hpp"
#include "scenes/hanoi/board.hpp"
#include "scenes/scene.hpp"

namespace stackyard::hanoi {

/// A picture in which size is reversed, so that disc 1 is the largest, and the puzzle is told in other words.
class ReversedScene : public Scene {
 public:
  [[nodiscard]] std::string whyUnfit() const final;
  [[nodiscard]] bool wantsGoalInset() const final { return !goalPeg(puzzle_); }
  [[nodiscard]] std::vector<std::string> rulesInWords() const final;
  [[nodiscard]] std::string reworded(std::string text) const final;
  [[nodiscard]] std::string explain(const Refusal& refusal) const final;
  [[nodiscard]] std::string_view itemNoun() const final { return words_.item; }
  [[nodiscard]] std::string legend() const final;

 protected:
  /// The two rules, as clauses.
  struct Words {
    std::string_view item;
    std::string_view stack;
    std::string_view leavingRule;
    std::string_view arrivingRule;
    /// Joins a refused item to the one in its way: "cup 3 would drop inside cup 2".
    std::string_view clash;
  };

  ReversedScene(const Hanoi& puzzle, Words words) : Scene(puzzle), puzzle_(puzzle), words_(words) {}

  [[nodiscard]] const Hanoi& puzzle() const { return puzzle_; }

 private:
  const Hanoi& puzzle_;
  Words words_;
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
