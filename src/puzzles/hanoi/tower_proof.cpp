#include "puzzles/hanoi/tower_proof.hpp"

#include "puzzles/hanoi/hanoi.hpp"
#include "puzzles/hanoi/lengths.hpp"
#include "puzzles/hanoi/plans/shuffle.hpp"
#include "puzzles/hanoi/task_analysis.hpp"

namespace stackyard::hanoi {
namespace {

void addStage(TowerProof& proof, Claim claim, const Count& step, const Count& first, const Count& last) {
  proof.stages.push_back({claim, step, first, last});
}

void addStage(TowerProof& proof, Claim claim, const Count& step) { addStage(proof, claim, step, step, step); }

void addClassicStages(TowerProof& proof) {
  const Count half = classicLength(proof.discs - 1);
  const Count middle = half + 1;
  addStage(proof, Claim::classicTotal, 0);
  addStage(proof, Claim::forcedPosition, half);
  addStage(proof, Claim::towerBefore, half, 1, half);
  addStage(proof, Claim::largestMoves, middle);
  addStage(proof, Claim::towerAfter, middle, middle, proof.length);
  addStage(proof, Claim::recurrence, proof.length);
  addStage(proof, Claim::closedForm, proof.length);
}

void addRelaxedStages(TowerProof& proof) {
  const auto add = [&proof](Claim claim, int step, int first, int last) { addStage(proof, claim, step, first, last); };
  const auto addAt = [&add](Claim claim, int step) { add(claim, step, step, step); };
  const int shuffle = movesInRounds(proof.discs - 1);
  const int length = relaxedLength(proof.discs);
  // Two discs have no pile to pour.
  const bool pours = proof.discs > 2;
  // A round with a pile worth pouring, and with discs left on the tower.
  const int example = (2 * proof.discs + 1) / 3;
  const int before = movesInRounds(example - 1);

  addAt(Claim::relaxedTotal, 0);
  add(Claim::emptyPeg, pours ? before : shuffle, 1, shuffle);
  if (pours) add(Claim::moveAgain, before + 1, 1, shuffle - 1);
  add(Claim::roundCost, before + example, 1, shuffle);
  addAt(Claim::shuffleSum, shuffle);
  addAt(Claim::largestMoves, shuffle + 1);
  addAt(Claim::backwards, shuffle + 1);
  if (pours) {
    addAt(Claim::shuffleOrder, shuffle + 1);
    add(Claim::legalPour, shuffle + 2, shuffle + 2, length - 1);
    add(Claim::sameOrder, shuffle + proof.discs, shuffle + 2, length - 1);
  }
  addAt(Claim::rectangle, length);
}

}  // namespace

std::optional<TowerProof> TowerProof::of(const Puzzle& puzzle) {
  const auto* towers = dynamic_cast<const Hanoi*>(&puzzle);
  if (towers == nullptr) return std::nullopt;
  const Rules& rules = towers->rules();
  const bool relaxed = rules.rule == Rule::relaxed;
  if (rules.pegs != 3 || !rules.isComplete() || towers->isParallel() || !(relaxed || rules.isOrdered())) {
    return std::nullopt;
  }
  const TaskAnalysis analysis(towers->task());
  if (!analysis.isTower) return std::nullopt;

  TowerProof proof{.relaxed = relaxed, .discs = analysis.active, .from = analysis.from(), .to = analysis.to()};
  proof.length = relaxed ? Count(relaxedLength(proof.discs)) : classicLength(proof.discs);
  if (proof.discs == 1) {
    addStage(proof, Claim::oneDisc, 0, 0, 1);
  } else {
    (relaxed ? addRelaxedStages : addClassicStages)(proof);
  }
  return proof;
}

int TowerProof::stageAt(const Count& step, int wished) const {
  int found = 0;
  for (int index = 0; index < std::ssize(stages); ++index) {
    if (!stages[index].covers(step)) continue;
    if (index == wished) return index;
    if (stages[index].first > stages[found].first) found = index;
  }
  return found;
}

int TowerProof::roundAt(Claim claim, const Count& step) const {
  switch (claim) {
    case Claim::emptyPeg:
    case Claim::moveAgain:
      return placeOf(step.toInt()).round;
    case Claim::roundCost:
      return placeOf(step.toInt() - 1).round;
    case Claim::shuffleOrder:
      return discs - 1;
    case Claim::legalPour:
    case Claim::sameOrder:
      return placeOf(length.toInt() - step.toInt()).round;
    default:
      return 0;
  }
}

std::vector<Item> TowerProof::discsOf(Claim claim, const Count& step) const {
  const auto range = [](Item first, Item last) {
    std::vector<Item> all;
    for (Item disc = first; disc <= last; ++disc) all.push_back(disc);
    return all;
  };
  const int round = roundAt(claim, step);
  switch (claim) {
    case Claim::forcedPosition:
    case Claim::largestMoves:
      return range(discs, discs);
    case Claim::towerBefore:
    case Claim::towerAfter:
    case Claim::shuffleSum:
    case Claim::backwards:
      return range(1, discs - 1);
    case Claim::emptyPeg:
      return range(round, round);
    case Claim::moveAgain:
    case Claim::sameOrder:
      return range(1, round - 1);
    case Claim::roundCost:
      return range(1, round);
    case Claim::shuffleOrder:
    case Claim::legalPour:
      return range(round - 1, round);
    default:
      return {};
  }
}

}  // namespace stackyard::hanoi
