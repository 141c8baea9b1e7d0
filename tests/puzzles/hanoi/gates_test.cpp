#include <algorithm>

#include "checks.hpp"
#include "core/random.hpp"
#include "puzzles/hanoi/lengths.hpp"
#include "reference.hpp"

namespace stackyard::hanoi {
namespace {

std::shared_ptr<const Hanoi> openTower(std::string_view graph, int discs, int from, int to, int pegs = 4) {
  return open("graph=", graph, "&pegs=", pegs, "&start=", writeDiscs(tower(discs, pegs, from)),
              "&goal=", writeDiscs(tower(discs, pegs, to)));
}

}  // namespace

TEST_CASE("towers on a path, a cycle and a star are constructed at or near the published optima") {
  for (const testing::Row& row : testing::readTable("tests/data/hanoi_published.tsv")) {
    const std::string& graph = row.at("graph");
    int discs = 0;
    for (const std::string_view digits : split(row.at("optima_from_one_disc"), ',')) {
      const auto puzzle = openTower(graph, ++discs, std::stoi(row.at("from")), std::stoi(row.at("to")));
      INFO(linkOf(puzzle->settings()));
      const Count optimum = *Count::parse(digits);
      const Solution solution = puzzle->construct();
      CHECK(solution.lowerBound <= optimum);
      CHECK(solution.plan->length() >= optimum);
      CHECK(solution.plan->length() <= (graph == "linear" ? optimum * 105 / 100 : optimum));
      if (discs == 12) checkPlan(*puzzle, *solution.plan);
      if (discs == 10) {
        const Solution searched = testing::solveWithin(*puzzle);
        CHECK(searched.status() == Status::optimal);
        CHECK(searched.plan->length() == optimum);
      }
    }
  }
}

TEST_CASE("a tower from leaf to leaf of a star is optimal at any size, and no other is called so") {
  std::vector<Count> lengths{0};
  for (int discs = 1; discs <= 90; ++discs) {
    Count least = (Count(2) << discs) - 2;
    for (int parked = 1; parked < discs; ++parked)
      least = std::min(least, 3 * lengths[parked] + (Count(2) << (discs - parked)) - 2);
    lengths.push_back(least);
    REQUIRE(starLength(discs) == least);
    REQUIRE(openTower("star", discs, 3, 1)->construct().status() == Status::optimal);
  }
  for (const int discs : {333, 1000, 10'000})
    CHECK(openTower("star", discs, 1, 2)->construct().status() == Status::optimal);
  CHECK(openTower("AC,CA,BC,CB,DC,CD", 50, 0, 3)->construct().status() == Status::optimal);
  CHECK(openTower("star", 30, 0, 1)->construct().status() == Status::feasible);
  CHECK(openTower("star", 30, 1, 2, 5)->construct().lowerBound < starLength(30));
  CHECK(open("graph=star&pegs=4&rule=relaxed&start=/9,8,7,6,5,4,3,2,1//")->construct().lowerBound < starLength(9));
}

TEST_CASE("routes through gates are legal, and no bound passes the distance that plain search finds") {
  Random random(7);
  for (const char* graph :
       {"complete", "cyclic", "linear", "star", "AC,CB,BD,DA", "AB,BC,CD,DA,AC", "AB,BA,BC,CA,CD,DC"}) {
    const auto start = open("pegs=4&discs=6&seed=", random.below(999))->start();
    for (const auto& [goal, distance] : reference::distancesFrom({.graph = graph}, start)) {
      if (random.below(300) != 0) continue;
      const std::string task = concat("pegs=4&graph=", graph, "&start=", writeDiscs(start), "&goal=", writeDiscs(goal));
      INFO(task);
      const auto pinned = open(task, "&method=gates");
      checkPlan(*pinned, *pinned->construct().plan);
      REQUIRE(pinned->construct().lowerBound <= distance);
      const Solution searched = testing::solveWithin(*open(task));
      REQUIRE(searched.status() == Status::optimal);
      REQUIRE(searched.plan->length() == distance);
    }
  }
}

TEST_CASE("sorted positions and more pegs gain from the gates") {
  for (const char* task :
       {"graph=linear&pegs=4&seed=1", "graph=star&pegs=4&seed=1", "pegs=4&seed=1", "graph=linear&pegs=5",
        "graph=linear&pegs=6&seed=2", "graph=cyclic&pegs=4&seed=3", "graph=cyclic&pegs=7"}) {
    INFO(task);
    const auto puzzle = open(task, "&discs=", std::string_view(task).contains("cyclic") ? 11 : 24);
    const Solution solution = puzzle->construct();
    CHECK(solution.method == "gates");
    checkPlan(*puzzle, *solution.plan);
    for (int share = 1; share < 7; ++share) {
      const Count taken = solution.plan->length() * share / 7;
      CHECK(puzzle->startingAt(solution.plan->positionAfter(taken))->construct().plan->length() <=
            solution.plan->length() - taken);
    }
  }
}

}  // namespace stackyard::hanoi
