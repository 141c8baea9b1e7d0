#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/puzzle.hpp"

namespace stackyard::hanoi {

/// What one stage of a proof establishes. docs/why.md has the proofs in full.
enum class Claim : std::uint8_t {
  oneDisc,
  // The classic rule
  classicTotal,
  forcedPosition,
  towerBefore,
  largestMoves,  ///< under either rule
  towerAfter,
  recurrence,
  closedForm,
  // The relaxed rule
  relaxedTotal,
  emptyPeg,
  moveAgain,
  roundCost,
  shuffleSum,
  backwards,
  shuffleOrder,
  legalPour,
  sameOrder,
  rectangle,
};

struct ProofStage {
  Claim claim;
  /// The step of the shortest plan that shows it best, and the range of steps that it speaks of.
  Count step;
  Count first;
  Count last;

  [[nodiscard]] bool covers(const Count& other) const { return first <= other && other <= last; }
};

/// Why no plan for a tower on three pegs is shorter, as stages along the shortest plan. There is only one such plan.
struct TowerProof {
  /// Nothing unless a tower crosses a complete graph of three pegs a move at a time, by the classic or relaxed rule.
  static std::optional<TowerProof> of(const Puzzle& puzzle);

  bool relaxed = false;
  /// Discs 1 to this make the tower. Any larger ones are in place.
  int discs = 0;
  int from = 0;
  int to = 0;
  Count length;
  std::vector<ProofStage> stages;

  [[nodiscard]] int spare() const { return 3 - from - to; }
  /// The index `wished` if that stage covers the step, and otherwise of the one that does and begins last.
  [[nodiscard]] int stageAt(const Count& step, int wished) const;
  /// The round that a claim about one round speaks of at a step that it covers; 0 for other claims.
  [[nodiscard]] int roundAt(Claim claim, const Count& step) const;
  /// The discs that the claim is about, in ascending order and without gaps.
  [[nodiscard]] std::vector<Item> discsOf(Claim claim, const Count& step) const;
  /// Where the unshuffle has the pile whose bottom disc is `round`.
  [[nodiscard]] int unshuffledPeg(int round) const { return (discs - round) % 2 == 1 ? spare() : from; }
};

}  // namespace stackyard::hanoi
