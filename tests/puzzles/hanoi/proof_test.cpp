// Each claim of the proofs in the tab Why?, against plain breadth-first search. A lower bound speaks of every plan, so
// its lemmas are checked on every position and move, not only along the shortest plan.
#include <algorithm>
#include <climits>

#include "checks.hpp"
#include "puzzles/hanoi/plans/shuffle.hpp"
#include "puzzles/hanoi/tower_proof.hpp"
#include "reference.hpp"

namespace stackyard::hanoi {
namespace {

const reference::Game kRelaxedGame{.rule = "relaxed"};

/// The peg that the disc moves to between the boards, or kUnstated.
int landingOf(Item disc, const Position& before, const Position& after) {
  return stackHolding(before, disc) == stackHolding(after, disc) ? kUnstated : stackHolding(after, disc);
}

/// Every relaxed move that can be the disc's first off A: all larger discs are still beneath it.
std::vector<std::pair<Position, Position>> firstMovesOf(Item disc, int discs) {
  Stack beneath = tower(discs, 3, 0)[0];
  beneath.resize(discs - disc + 1);
  std::vector<std::pair<Position, Position>> moves;
  for (const auto& [board, distance] : reference::distancesFrom(kRelaxedGame, tower(discs, 3, 0))) {
    if (board[0] != beneath) continue;
    for (const Position& next : reference::successors(kRelaxedGame, board)) {
      if (landingOf(disc, board, next) != kUnstated) moves.emplace_back(board, next);
    }
  }
  return moves;
}

Stack pileOfRound(int round) {
  Stack pile;
  for (int height = 0; height < round; ++height) pile.push_back(discAt(round, height));
  return pile;
}

/// What the stage's sentences say of the position, at a step that it covers.
void checkStage(const TowerProof& proof, const Plan& plan, const ProofStage& stage, const Count& step) {
  CAPTURE(static_cast<int>(stage.claim));
  CAPTURE(step);
  const Position position = plan.positionAfter(step);
  const int round = proof.roundAt(stage.claim, step);
  const int discs = proof.discs;
  const bool shown = step == stage.step;
  switch (stage.claim) {
    case Claim::forcedPosition:
      CHECK(position[proof.spare()] == tower(discs - 1, 3, 0)[0]);
      CHECK(plan.step(step).front().item == discs);
      break;
    case Claim::largestMoves:
      CHECK(plan.step(step - 1) == Step{{.from = proof.from, .to = proof.to, .item = discs}});
      CHECK(step * 2 == proof.length + 1);
      break;
    case Claim::emptyPeg:
      CHECK(round >= 2);
      if (shown) CHECK((plan.step(step).front().item == round && position[plan.step(step).front().to].empty()));
      break;
    case Claim::moveAgain:
      CHECK((round >= 2 && round < discs));
      if (shown) CHECK(position[stackHolding(position, round)] == Stack{round});
      break;
    case Claim::roundCost:
      CHECK(position[stackHolding(position, round)].front() == round);
      if (shown) CHECK(position[stackHolding(position, round)] == pileOfRound(round));
      break;
    case Claim::shuffleSum:
    case Claim::shuffleOrder:
      CHECK(position[proof.spare()] == pileOfRound(discs - 1));
      break;
    case Claim::legalPour:
    case Claim::sameOrder: {
      const Stack& poured = position[proof.unshuffledPeg(round - 1)];
      const Stack whole = pileOfRound(round - 1);
      CHECK(
          (!poured.empty() && poured.front() == round - 1 && std::ranges::mismatch(poured, whole).in1 == poured.end()));
      CHECK(position[proof.to].back() ==
            (poured == whole && stackHolding(position, round) == proof.to ? round : round + 1));
      if (shown && stage.claim == Claim::sameOrder) CHECK(poured == whole);
      break;
    }
    default:
      break;
  }
}

TEST_CASE("a tower has just one shortest plan, and the proof's length is that of search") {
  for (const char* rule : {"classic", "relaxed"}) {
    for (int discs = 1; discs <= 6; ++discs) {
      const auto puzzle = open("rule=", rule, "&discs=", discs);
      const auto fromStart = reference::distancesFrom({.rule = rule}, puzzle->start());
      const auto fromGoal = reference::distancesFrom({.rule = rule}, *puzzle->goal());
      const int length = fromStart.at(*puzzle->goal());
      CHECK(TowerProof::of(*puzzle).value().length == length);
      const auto plan = puzzle->construct().plan;
      for (const auto& [board, distance] : fromStart) {
        if (distance + fromGoal.at(board) == length) CHECK(board == plan->positionAfter(distance));
      }
    }
  }
}

TEST_CASE("whenever the largest classic disc moves, the others are a tower on the third peg") {
  for (int discs = 2; discs <= 6; ++discs) {
    int moves = 0;
    for (const auto& [board, distance] : reference::distancesFrom({}, tower(discs, 3, 0))) {
      for (const Position& next : reference::successors({}, board)) {
        const int to = landingOf(discs, board, next);
        if (to == kUnstated) continue;
        ++moves;
        CHECK(board[3 - stackHolding(board, discs) - to] == tower(discs - 1, 3, 0)[0]);
        CHECK(distance >= (1 << (discs - 1)) - 1);
      }
    }
    CHECK(moves == 6);
  }
}

TEST_CASE("in any relaxed plan, a disc first leaves for an empty peg, and round i takes at least i moves") {
  constexpr int kDiscs = 5;
  const auto fromStart = reference::distancesFrom(kRelaxedGame, tower(kDiscs, 3, 0));
  for (Item disc = 1; disc <= kDiscs; ++disc) {
    CAPTURE(disc);
    const auto nextMoves = disc < kDiscs ? firstMovesOf(disc + 1, kDiscs) : decltype(firstMovesOf(1, 1))();
    int earliest = INT_MAX;
    int shortestRound = INT_MAX;
    for (const auto& [before, after] : firstMovesOf(disc, kDiscs)) {
      const int to = landingOf(disc, before, after);
      CHECK((before[to].empty() && std::ssize(before[3 - to]) == disc - 1));
      earliest = std::min(earliest, fromStart.at(before));
      const auto onwards = reference::distancesFrom(kRelaxedGame, after);
      for (const auto& next : nextMoves) shortestRound = std::min(shortestRound, 1 + onwards.at(next.first));
    }
    CHECK(earliest == movesInRounds(disc - 1));
    if (disc < kDiscs) CHECK(shortestRound == disc);
  }
}

TEST_CASE("every relaxed move can be taken back, and a peg's bottom disc is its largest") {
  for (const auto& [board, distance] : reference::distancesFrom(kRelaxedGame, tower(5, 3, 0))) {
    for (const Stack& stack : board) CHECK((stack.empty() || stack.front() == std::ranges::max(stack)));
    for (const Position& next : reference::successors(kRelaxedGame, board)) {
      CHECK(reference::successors(kRelaxedGame, next).contains(board));
    }
  }
}

TEST_CASE("a round's pile is the new disc under the last pile turned over") {
  CHECK(pileOfRound(6) == Stack{6, 4, 2, 1, 3, 5});
  Stack pile;
  for (int round = 1; round < 1000; ++round) {
    pile.push_back(round);
    std::ranges::reverse(pile);
    REQUIRE(pile == pileOfRound(round));
  }
}

TEST_CASE("each stage is true of the plan at every step that it covers, between any two pegs") {
  for (const char* rule : {"classic", "relaxed"}) {
    for (int discs = 1; discs <= 7; ++discs) {
      for (const auto& [from, to] : {std::pair{0, 2}, {0, 1}, {2, 0}, {1, 2}}) {
        const auto puzzle = open("rule=", rule, "&start=", writeDiscs(tower(discs, 3, from)),
                                 "&goal=", writeDiscs(tower(discs, 3, to)));
        CAPTURE(linkOf(puzzle->settings()));
        const TowerProof proof = TowerProof::of(*puzzle).value();
        const auto plan = puzzle->construct().plan;
        CHECK(std::ranges::is_sorted(proof.stages, {}, &ProofStage::step));
        for (Count step = 0; step <= proof.length; step += 1) {
          CHECK(proof.stages[proof.stageAt(step, -1)].covers(step));
          for (const ProofStage& stage : proof.stages) {
            if (stage.covers(step)) checkStage(proof, *plan, stage, step);
          }
        }
      }
    }
  }
}

TEST_CASE("the stages hold for a thousand discs") {
  for (const char* rule : {"classic", "relaxed"}) {
    const auto puzzle = open("discs=1000&rule=", rule);
    const TowerProof proof = TowerProof::of(*puzzle).value();
    const auto plan = puzzle->construct().plan;
    CHECK(proof.length == plan->length());
    for (const ProofStage& stage : proof.stages) {
      REQUIRE(stage.covers(stage.step));
      for (const Count& step : {stage.first, stage.step, stage.last}) checkStage(proof, *plan, stage, step);
    }
  }
}

TEST_CASE("only a tower on three free pegs has a proof in stages") {
  for (const char* link : {"discs=0", "pegs=4", "graph=cyclic", "parallel=batch", "rule=bottleneck", "seed=1",
                           "rule=relaxed&start=3,2,1//&goal=3//2,1", "rule=relaxed&start=3,1,2//"}) {
    CAPTURE(link);
    CHECK_FALSE(TowerProof::of(*open(link)));
  }
  CHECK(TowerProof::of(*open("rule=bottleneck&tolerance=1")));
  CHECK(TowerProof::of(*open("start=4,2,1/3/&goal=4/3,2,1/")).value().discs == 2);
}

}  // namespace
}  // namespace stackyard::hanoi
