#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/hanoi/hanoi.hpp"
#include "puzzles/hanoi/plans/towers.hpp"

namespace stackyard::figures {

/// A way to move a tower.
struct RuleSet {
  Phrase title;
  /// For the end of its curve, where the title is too long.
  Phrase shortTitle;
  hanoi::Rule rule = hanoi::Rule::classic;
  int pegs = 3;
  hanoi::Parallel parallel = hanoi::Parallel::none;
  /// Empty where only a construction is known.
  std::string_view formula;
  /// The proven shortest length; null where only a construction is known.
  Count (*shortest)(int discs) = nullptr;

  [[nodiscard]] Text recurrence() const;
  [[nodiscard]] std::shared_ptr<const Puzzle> puzzle(int discs) const;
};

inline constexpr int kRuleSetCount = 6;
/// In the order of the `racer` setting's choices.
extern const std::array<RuleSet, kRuleSetCount> kRuleSets;

/// The index of the rule set that the puzzle follows, if any.
std::optional<int> ruleSetOf(const Puzzle& puzzle);

/// The steps that each rule set takes for each tower up to some height.
class Growth {
 public:
  explicit Growth(int mostDiscs);

  /// Works out one more height. Returns false if none was left.
  bool extend();

  [[nodiscard]] int mostDiscs() const { return mostDiscs_; }
  /// From 0 discs to `mostDiscs`, once `extend` is done.
  [[nodiscard]] const Count& steps(int ruleSet, int discs) const { return steps_[discs * kRuleSetCount + ruleSet]; }

 private:
  int mostDiscs_;
  hanoi::TransferStore store_;
  hanoi::Towers disjoint_;
  std::vector<Count> steps_;
};

/// "31 seconds", "585 billion years"
Text durationInWords(const Count& seconds);

}  // namespace stackyard::figures
