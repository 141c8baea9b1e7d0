#include <iterator>

#include "checks.hpp"
#include "core/random.hpp"
#include "puzzles/hanoi/search/searches.hpp"
#include "reference.hpp"

namespace stackyard::hanoi {
namespace {

std::string drawGraph(Random& random, int pegs) {
  const int named = random.below(7);
  if (named < 5) return std::array{"complete", "complete", "cyclic", "linear", "star"}[named];
  std::string arcs = "AB";
  for (int from = 0; from < pegs; ++from) {
    for (int to = 0; to < pegs; ++to) {
      if (from != to && random.below(2) == 0) arcs += "," + letterName(from) + letterName(to);
    }
  }
  return arcs;
}

/// `distance` is negative if the goal can't be reached.
void checkAgainst(const Puzzle& puzzle, int distance) {
  INFO(linkOf(puzzle.effectiveSettings()));
  const Solution constructed = puzzle.construct();
  if (constructed.plan) checkPlan(puzzle, *constructed.plan);
  const Solution solution = testing::solveWithin(puzzle);
  REQUIRE(solution.status() == (distance < 0 ? Status::unsolvable : Status::optimal));
  if (distance < 0) return;
  REQUIRE(constructed.lowerBound <= distance);
  REQUIRE(solution.plan->length() == distance);
  checkPlan(puzzle, *solution.plan);
}

void checkLegalSteps(const Puzzle& puzzle, const reference::Game& game) {
  std::set<Position> reached;
  for (Step& step : puzzle.legalSteps(puzzle.start(), 100'000)) {
    Position position = puzzle.start();
    REQUIRE(!takeStep(puzzle, position, step));
    REQUIRE(reached.insert(position).second);
  }
  CHECK(reached == reference::successors(game, puzzle.start()));
}

}  // namespace

TEST_CASE("every combination of rules agrees with plain search") {
  Random random(1);
  for (int round = 0; round < 132; ++round) {
    const int pegs = 3 + random.below(5) / 2;
    const reference::Game game{.rule = std::array{"classic", "relaxed", "bottleneck"}[round % 3],
                               .tolerance = random.between(1, 3),
                               .graph = drawGraph(random, pegs),
                               .parallel = std::array{"none", "disjoint", "simultaneous", "batch"}[round % 4]};
    const int discs = (game.rule == "classic" || pegs == 5 ? 8 : 7) - pegs - random.below(2);
    const std::string rules = concat("rule=", game.rule, "&tolerance=", game.tolerance, "&graph=", game.graph,
                                     "&parallel=", game.parallel, "&pegs=", pegs, "&discs=", discs);
    const bool fromTower = random.below(3) == 0;
    const Position start = fromTower ? tower(discs, pegs, random.below(pegs)) : open(rules, "&seed=", round)->start();
    const auto distances = reference::distancesFrom(game, start);
    for (int draw = 0; draw < 8; ++draw) {
      const Position goal =
          draw < 3 ? tower(discs, pegs, draw) : open(rules, "&seed=", random.below(9999))->task().goal;
      const auto puzzle = open(rules, "&start=", writeDiscs(start), "&goal=", writeDiscs(goal));
      checkAgainst(*puzzle, distances.contains(goal) ? distances.at(goal) : -1);
      checkLegalSteps(*puzzle->startingAt(goal), game);
    }
  }
}

TEST_CASE("three classic pegs need no search between any two positions") {
  for (const char* graph : {"complete", "cyclic", "linear", "star", "AB,BC,CA,AC", "AB,BA,BC,CB,CA"}) {
    const auto drawn = open("graph=", graph, "&discs=5&seed=3");
    for (const auto& [goal, distance] : reference::distancesFrom({.graph = graph}, drawn->start())) {
      const Solution solution =
          open("graph=", graph, "&start=", writeDiscs(drawn->start()), "&goal=", writeDiscs(goal))->construct();
      REQUIRE(solution.status() == Status::optimal);
      REQUIRE(solution.plan->length() == distance);
    }
  }
}

TEST_CASE("the four-peg search agrees with the search for any rules") {
  for (int seed = 0; seed < 48; ++seed) {
    constexpr std::array kTried{"complete", "cyclic", "complete", "linear", "star", "AB,BC,CB,BD,DC"};
    const auto puzzle = open("pegs=4&graph=", kTried[seed % 6], "&discs=", 6 + seed / 12, "&seed=", seed);
    Job job(*puzzle, {.work = 100'000'000});
    if (job.stopped()) continue;
    Job other(*puzzle, {.work = 100'000'000});
    const Outcome tuned = searchFourPegs(puzzle->task(), job, kSearchMemory);
    const Outcome plain = searchAnyRules(puzzle->task(), other, kSearchMemory);
    CHECK((tuned.ending == Ending::unreachable) == (plain.ending == Ending::unreachable));
    if (plain.ending != Ending::unreachable) CHECK(job.best().lowerBound == other.best().lowerBound);
    if (tuned.ending != Ending::found) continue;
    CHECK(job.best().lowerBound == tuned.steps.size());
    CHECK(replay(*puzzle, tuned.steps).solves());
  }
}

TEST_CASE("the sample of known optima") {
  for (const testing::Row& row : testing::readTable("tests/data/hanoi_sample.tsv")) {
    Settings settings;
    for (const auto& [name, value] : row) {
      if (name != "optimum" && !value.empty()) settings.set(name, value);
    }
    checkAgainst(*openPuzzle(settings), std::stoi(row.at("optimum")));
  }
}

TEST_CASE("positions of several words are searched too") {
  for (const char* task : {"rule=relaxed&discs=20", "rule=relaxed&discs=60", "rule=bottleneck&tolerance=9&discs=30"}) {
    const auto whole = open(task);
    const Position near = whole->construct().plan->positionAfter(7);
    checkAgainst(*open(task, "&goal=", writeDiscs(near)), 7);
  }
}

TEST_CASE("a search that is cut short leaves a plan and a better bound") {
  for (const char* task : {"pegs=4&discs=16&seed=1", "pegs=5&discs=14&seed=1", "rule=relaxed&discs=14&seed=1"}) {
    const auto puzzle = open(task);
    const Solution timedOut = testing::solveWithin(*puzzle, 200'000);
    const Solution cramped = solve(*puzzle, {.work = 1'000'000'000, .memory = std::size_t{12} << 20U});
    CHECK(cramped.remark.english().contains("memory limit"));
    for (const Solution& solution : {timedOut, cramped}) {
      CHECK(solution.status() == Status::feasible);
      CHECK(solution.lowerBound >= puzzle->construct().lowerBound);
      checkPlan(*puzzle, *solution.plan);
    }
  }
}

TEST_CASE("a goal that the graph can't reach is unsolvable at any size") {
  CHECK(open("graph=AB,BA,CA&discs=5000")->construct().remark.english() ==
        "Disc 5000 must get from A to C, and the graph has no way there.");
  for (const char* task : {"graph=AB,BC&discs=5000", "graph=AB,BA,BC&discs=300", "graph=AB,BC,CD,BD&pegs=4&discs=900",
                           "graph=AC&rule=relaxed&discs=100"}) {
    CHECK(testing::solveWithin(*open(task), 100'000).status() == Status::unsolvable);
  }
}

TEST_CASE("a pinned plan survives a search that finds a shorter one") {
  const auto puzzle = open("pegs=4&discs=9&seed=2&method=parking");
  const Solution solution = testing::solveWithin(*puzzle);
  CHECK(solution.method == "parking");
  CHECK(solution.plan->length() > solution.lowerBound);
  CHECK(solution.lowerBound == testing::solveWithin(*open("pegs=4&discs=9&seed=2")).plan->length());
}

}  // namespace stackyard::hanoi
