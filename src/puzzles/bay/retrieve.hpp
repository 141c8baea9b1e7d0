#pragma once

#include <vector>

#include "puzzles/bay/bay_puzzle.hpp"

namespace stackyard {
class Driver;
class Job;
}  // namespace stackyard

namespace stackyard::bay {

inline constexpr Noun kRelocationNoun{"relocation", phrasec("noun", "relocation"),
                                      phrasen("{count} relocation", "{count} relocations"),
                                      phrase("relocation {number}")};

/// Emptying a bay in order of priority with the fewest relocations.
/// A due container on top of a stack is retrieved at once, so no position has one, not even the start.
class Retrieve final : public BayPuzzle {
 public:
  static const Family kFamily;

  /// Throws an InputError.
  explicit Retrieve(const Settings& settings);
  std::unique_ptr<Driver> search(Job& job) const;

  [[nodiscard]] bool restricted() const { return restricted_; }
  /// The rank of the containers that leave next from a position on the way; `rankCount` for an empty bay.
  [[nodiscard]] int dueRank(const Position& position) const;
  /// Whether the crane may lift from the stack, which isn't empty.
  [[nodiscard]] bool mayDig(const Position& position, int stack) const;
  /// Several that are due and on top leave in the order of their stacks.
  std::vector<Departure> retrieveDue(Position& position) const override;
  /// The containers that are gone, in order of leaving; those of equal priority, in order of their indices.
  [[nodiscard]] std::vector<Item> departed(const Position& position) const;
  [[nodiscard]] std::vector<bool> badlyPlaced(const Position& position) const override { return blockers(position); }

  [[nodiscard]] const Family& family() const override { return kFamily; }
  [[nodiscard]] Settings settings() const override;
  [[nodiscard]] Settings effectiveSettings() const override;
  [[nodiscard]] bool isGoal(const Position& position) const override;
  [[nodiscard]] std::shared_ptr<const Puzzle> resumedAt(const Position& position, CraneState crane) const override;
  [[nodiscard]] Solution construct() const override;
  [[nodiscard]] const Noun& stepNoun() const override { return kRelocationNoun; }
  [[nodiscard]] Texts rulesInWords() const override;
  [[nodiscard]] Texts briefing() const override;
  [[nodiscard]] Text explainSetting(const Setting& row) const override;

 private:
  [[nodiscard]] std::optional<Refusal> refuseLift(const Position& position, const Move& move) const override;
  [[nodiscard]] Text badPlaceInWords() const override;
  [[nodiscard]] std::vector<BoundTerm> extraMoves(const Position& position) const override;

  /// The least rank in the stack; `rankCount` for an empty one.
  [[nodiscard]] int earliest(const Stack& stack) const;

  bool restricted_;
  /// Every container's rank, in order of leaving, and then `rankCount`.
  std::vector<int> schedule_;
};

}  // namespace stackyard::bay
