#include <algorithm>

#include "checks.hpp"
#include "puzzles/hanoi/lengths.hpp"

namespace stackyard::hanoi {
namespace {

using Pairs = std::vector<std::pair<int, int>>;

Pairs pairsOf(const Puzzle& puzzle) {
  const auto plan = puzzle.construct().plan;
  Pairs pairs;
  for (const Step& step : listed(*plan, 0, plan->length().toUint64())) {
    for (const Move& move : step) pairs.emplace_back(move.from, move.to);
  }
  return pairs;
}

std::string lengthsOf(const char* task, int mostDiscs) {
  std::vector<std::string> lengths;
  for (int discs = 1; discs <= mostDiscs; ++discs) {
    lengths.push_back(open(task, "&discs=", discs)->construct().plan->length().toString());
  }
  return join(lengths, " ");
}

void classic(Pairs& moves, int discs, int from, int to) {
  if (discs == 0) return;
  classic(moves, discs - 1, from, 3 - from - to);
  moves.emplace_back(from, to);
  classic(moves, discs - 1, 3 - from - to, to);
}

void shuffle(Pairs& moves, int discs, int to, int other) {
  if (discs == 0) return;
  shuffle(moves, discs - 1, other, to);
  moves.emplace_back(0, to);
  moves.insert(moves.end(), discs - 1, {other, to});
}

void unshuffle(Pairs& moves, int discs, int from, int other) {
  if (discs == 0) return;
  moves.insert(moves.end(), discs - 1, {from, other});
  moves.emplace_back(from, 2);
  unshuffle(moves, discs - 1, other, from);
}

/// Adds `later` to `steps`, its first step sharing the last one if `joined`.
void append(std::vector<Step>& steps, const std::vector<Step>& later, bool joined) {
  if (joined) steps.back().insert(steps.back().end(), later[0].begin(), later[0].end());
  steps.insert(steps.end(), later.begin() + (joined ? 1 : 0), later.end());
}

std::vector<Step> batches(int discs, int from, int to) {
  std::vector<Step> largest{{{from, to, discs}}};
  if (discs == 1) return largest;
  std::vector<Step> steps = batches(discs - 1, from, 3 - from - to);
  append(steps, largest, true);
  append(steps, batches(discs - 1, 3 - from - to, to), false);
  return steps;
}

/// The simultaneous plan as far as the discs above the three smallest go: pairs cross by a swap.
void swaps(Pairs& moves, int discs, int from, int to) {
  if (discs <= 3) return;
  swaps(moves, discs - 2, from, 3 - from - to);
  moves.insert(moves.end(), {{from, to}, {from, to}, {to, from}, {from, to}});
  swaps(moves, discs - 2, 3 - from - to, to);
}

constexpr std::array kGraphs{"complete", "cyclic", "linear", "star"};
constexpr std::array kModels{"none", "disjoint", "simultaneous", "batch"};

void checkEndsAndMiddle(const Puzzle& puzzle) {
  INFO(linkOf(puzzle.settings()));
  const Solution solution = puzzle.construct();
  REQUIRE(solution.plan);
  const Plan& plan = *solution.plan;
  CHECK(solution.lowerBound <= plan.length());
  CHECK(plan.positionAfter(0) == puzzle.start());
  CHECK(puzzle.isGoal(plan.positionAfter(plan.length())));
  for (const int sixths : {0, 2, 3, 6}) checkStretch(puzzle, plan, (plan.length() - 12) * sixths / 6, 12, 11);
}

}  // namespace

TEST_CASE("the loops list what the recursive definitions do") {
  for (int discs = 0; discs <= 12; ++discs) {
    Pairs moves;
    classic(moves, discs, 0, 2);
    CHECK(pairsOf(*open("discs=", discs)) == moves);
    CHECK(pairsOf(*open("parallel=disjoint&discs=", discs)) == moves);
  }
  for (const int discs : {1, 2, 3, 4, 7, 8, 60}) {
    Pairs moves;
    shuffle(moves, discs - 1, 1, 2);
    moves.emplace_back(0, 2);
    unshuffle(moves, discs - 1, 1, 0);
    CHECK(pairsOf(*open("rule=relaxed&discs=", discs)) == moves);
  }
  for (int discs = 1; discs <= 12; ++discs) {
    CHECK(listed(*open("parallel=batch&discs=", discs)->construct().plan, 0, 1U << (discs - 1)) ==
          batches(discs, 0, 2));
  }
  for (int discs = 4; discs <= 19; ++discs) {
    const auto plan = open("parallel=simultaneous&discs=", discs)->construct().plan;
    Pairs found;
    for (const Step& step : listed(*plan, 0, plan->length().toUint64())) {
      for (const Move& move : step) {
        if (move.item > 2 + discs % 2) found.emplace_back(move.from, move.to);
      }
    }
    Pairs moves;
    swaps(moves, discs, 0, 2);
    CHECK(found == moves);
  }
}

TEST_CASE("constructions meet the known counts") {
  CHECK(lengthsOf("pegs=4", 12) == "1 3 5 9 13 17 25 33 41 49 65 81");
  CHECK(lengthsOf("pegs=5", 10) == "1 3 5 7 11 15 19 23 27 31");
  CHECK(lengthsOf("graph=cyclic", 5) == "2 7 21 59 163");
  CHECK(lengthsOf("graph=linear", 5) == "2 8 26 80 242");
  CHECK(lengthsOf("rule=bottleneck", 10) == "1 3 5 9 13 21 29 45 61 93");
  CHECK(lengthsOf("rule=bottleneck&tolerance=3", 10) == "1 3 5 7 11 15 19 27 35 43");
  CHECK(lengthsOf("rule=relaxed&pegs=4", 9) == "1 3 5 9 13 17 23 29 35");
  CHECK(lengthsOf("parallel=simultaneous", 10) == "1 3 5 7 11 15 23 31 47 63");
  CHECK(lengthsOf("parallel=disjoint&pegs=4", 12) == "1 3 5 7 11 15 19 27 35 43 51 67");
  CHECK(lengthsOf("parallel=batch", 6) == "1 2 4 8 16 32");
}

TEST_CASE("towers with a theorem are optimal at any size, and the others are answered at once") {
  for (const char* task :
       {"rule=classic", "rule=relaxed", "rule=bottleneck", "rule=bottleneck&tolerance=7", "pegs=4", "graph=cyclic",
        "graph=linear", "parallel=disjoint", "parallel=simultaneous", "parallel=batch"}) {
    for (const int discs : {0, 1, 64, 301})
      CHECK(open(task, "&discs=", discs)->construct().status() == Status::optimal);
  }
  for (const char* task : {"pegs=5", "pegs=4&parallel=disjoint", "pegs=4&rule=relaxed", "pegs=4&graph=linear"}) {
    const Solution solution = open(task, "&discs=20")->construct();
    CHECK(solution.status() == Status::feasible);
    CHECK(solution.beyondSearch);
  }
  CHECK(open("pegs=5&discs=20")->construct().remark.english().starts_with("Presumed optimal"));
  CHECK(testing::solveWithin(*open("pegs=4&parallel=batch&discs=8")).status() == Status::optimal);
}

TEST_CASE("the Frame-Stewart formulas solve their recurrence") {
  for (int pegs = 4; pegs <= kMostPegs; ++pegs) {
    for (int discs = 2; discs <= 70; ++discs) {
      const auto cost = [=](int parked) {
        return 2 * frameStewartLength(parked, pegs) + frameStewartLength(discs - parked, pegs - 1);
      };
      Count least = cost(1);
      for (int parked = 2; parked < discs; ++parked) least = std::min(least, cost(parked));
      REQUIRE(frameStewartLength(discs, pegs) == least);
      REQUIRE(cost(frameStewartSplit(discs, pegs)) == least);
    }
  }
}

TEST_CASE("whole constructed plans replay") {
  for (const char* rule : {"classic", "relaxed", "bottleneck"}) {
    for (const char* model : kModels) {
      for (const auto& [pegs, discs] : {std::pair{3, 10}, {4, 13}, {4, 24}, {5, 35}, {7, 40}, {10, 60}}) {
        const auto puzzle = open("rule=", rule, "&parallel=", model, "&pegs=", pegs, "&discs=", discs);
        checkPlan(*puzzle, *puzzle->construct().plan);
      }
    }
  }
  for (int seed = 0; seed < 40; ++seed) {
    const std::string size = concat("&pegs=", 3 + seed % 5, "&seed=", seed);
    for (const auto& puzzle : {open("rule=relaxed&discs=", 1 + seed, size),
                               open("graph=", kGraphs[seed % 4], "&parallel=", kModels[seed / 10], "&discs=7", size)}) {
      checkPlan(*puzzle, *puzzle->construct().plan);
    }
  }
}

TEST_CASE("large puzzles get a plan that can be read anywhere") {
  int round = 0;
  for (const char* graph : kGraphs) {
    for (const int pegs : {3, 4, 10}) {
      for (const char* seed : {"", "&seed=5"}) {
        checkEndsAndMiddle(*open("discs=150&graph=", graph, "&pegs=", pegs, "&parallel=", kModels[round++ % 3], seed));
      }
    }
  }
  checkEndsAndMiddle(*open("discs=700&rule=relaxed&seed=1"));
  for (const char* task : {"rule=classic", "rule=relaxed", "rule=bottleneck", "pegs=4"}) {
    checkEndsAndMiddle(*open("discs=10000&", task));
  }
}

TEST_CASE("unsorted bottleneck positions get a plan at any size") {
  for (int seed = 0; seed < 60; ++seed) {
    const auto puzzle = open("rule=bottleneck&tolerance=", 2 + seed % 7, "&pegs=", 3 + seed % 3 * (seed % 4),
                             "&parallel=", kModels[seed % 5 % 4], "&discs=", 4 + seed % 13, "&seed=", seed);
    INFO(linkOf(puzzle->settings()));
    checkPlan(*puzzle, *puzzle->construct().plan);
  }
  for (const char* task : {"discs=1000", "discs=1000&tolerance=900", "discs=2000&tolerance=40&pegs=10"}) {
    const auto puzzle = open("rule=bottleneck&seed=1&", task);
    CHECK(puzzle->construct().method == "gathering");
    checkEndsAndMiddle(*puzzle);
  }
}

TEST_CASE("a position on the way keeps its distance") {
  for (const char* task :
       {"rule=classic", "rule=relaxed", "rule=bottleneck&tolerance=3", "pegs=4", "pegs=6", "graph=cyclic",
        "parallel=simultaneous", "parallel=batch", "parallel=disjoint&pegs=4", "rule=relaxed&pegs=5", "seed=4"}) {
    for (const int discs : {5, 40}) {
      INFO(task, " ", discs);
      const auto puzzle = open(task, "&discs=", discs);
      const Solution whole = puzzle->construct();
      for (int share = 0; share <= 23; ++share) {
        const Count taken = whole.plan->length() * share / 23;
        const auto later = puzzle->startingAt(whole.plan->positionAfter(taken));
        const Solution rest = later->construct();
        REQUIRE(rest.plan->length() <= whole.plan->length() - taken);
        if (whole.status() == Status::optimal) REQUIRE(rest.status() == Status::optimal);
        if (discs == 5) checkPlan(*later, *rest.plan);
      }
    }
  }
}

TEST_CASE("phases are named") {
  const auto relaxed = open("rule=relaxed&discs=7")->construct().plan;
  CHECK(writeDiscs(relaxed->positionAfter(21)) == "7/6,4,2,1,3,5/");
  CHECK(relaxed->phase(20).english() == "Shuffle");
  CHECK(relaxed->phase(21).english() == "Move the largest disc");
  CHECK(relaxed->phase(22).english() == "Unshuffle");
  const auto plan = open("discs=5")->construct().plan;
  CHECK(plan->phase(14).english() == "Move discs 1 to 4 from A to B");
  CHECK(plan->phase(15).english() == "Move disc 5 from A to C");
  CHECK(plan->phase(16).english() == "Move discs 1 to 4 from B to C");
}

}  // namespace stackyard::hanoi
