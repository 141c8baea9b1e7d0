#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "core/random.hpp"
#include "puzzles/pile/pile.hpp"
#include "puzzles/pile/search/congestion_bound.hpp"
#include "puzzles/solve.hpp"
#include "support/puzzle_checks.hpp"

namespace stackyard::pile {
namespace {

using testing::solveWithin;

/// For each element, the bits of those that it lies on.
using Arcs = std::vector<unsigned>;

/// Breadth-first search over (on start, built), straight from the rules. -1 if there is no plan.
int plainOptimum(const Arcs& start, const Arcs& goal, int places, unsigned onStart, unsigned built) {
  const int size = static_cast<int>(start.size());
  const unsigned all = (1U << size) - 1;
  std::vector<std::pair<unsigned, unsigned>> queue{{onStart, built}};
  std::map<std::pair<unsigned, unsigned>, int> depths{{queue.front(), 0}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [left, done] = queue[head];
    const int depth = depths[{left, done}];
    if (done == all) return depth;
    const auto reach = [&](unsigned nextLeft, unsigned nextDone) {
      if (depths.emplace(std::pair(nextLeft, nextDone), depth + 1).second) queue.emplace_back(nextLeft, nextDone);
    };
    unsigned covered = done;
    for (int i = 0; i < size; ++i) covered |= (left >> i & 1U) != 0 ? start[i] : 0;
    for (int i = 0; i < size; ++i) {
      const unsigned bit = 1U << i;
      if ((covered & bit) != 0) continue;
      if ((goal[i] & ~done) == 0) reach(left & ~bit, done | bit);
      if ((left & bit) != 0 && std::popcount(all & ~left & ~done) < places) reach(left & ~bit, done);
    }
  }
  return -1;
}

/// Arcs run from a lower half to an upper one if `flat`, which gives many long cycles and few forced parkings.
Arcs randomArcs(int size, bool flat, Random& random) {
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  const int odds = random.between(2, 6);
  Arcs arcs(size);
  for (int upper = flat ? size / 2 : 0; upper < size; ++upper) {
    for (int lower = 0; lower < (flat ? size / 2 : upper); ++lower) {
      if (random.below(odds) == 0) arcs[order[upper]] |= 1U << order[lower];
    }
  }
  return arcs;
}

std::string chainsOf(const Arcs& arcs) {
  std::vector<std::string> chains;
  for (std::size_t upper = 0; upper < arcs.size(); ++upper) {
    chains.push_back(concat(upper));
    for (std::size_t lower = 0; lower < arcs.size(); ++lower) {
      if ((arcs[upper] >> lower & 1U) != 0) chains.push_back(concat(lower, ",", upper));
    }
  }
  return join(chains, "/");
}

unsigned bitsOf(const Puzzle& pile, const Stack& list) {
  unsigned bits = 0;
  for (const Item element : list) bits |= 1U << *parseInteger(pile.itemName(element));
  return bits;
}

int optimumOf(const Solution& solution) {
  REQUIRE(solution.settled());
  return solution.unsolvable ? -1 : solution.plan->length().toInt();
}

std::shared_ptr<const Puzzle> openPile(Settings settings) {
  settings.set("puzzle", "pile");
  return openPuzzle(settings);
}

TEST_CASE("every row of the table of piles agrees") {
  const auto rows = testing::readTable("tests/data/pile.tsv");
  REQUIRE(rows.size() > 100);
  for (const testing::Row& row : rows) {
    CAPTURE(row.at("start"));
    Settings settings{{"start", row.at("start")}, {"goal", row.at("goal")}};
    CHECK(solveWithin(*openPile(settings)).resource == parseInteger(row.at("fewest_places")));
    settings.set("places", row.at("places"));
    const Solution solution = solveWithin(*openPile(settings));
    if (row.at("optimum") == "unsolvable") {
      CHECK(solution.unsolvable);
      CHECK(solution.remark.english().contains(concat("needs ", row.at("fewest_places"), " place")));
    } else {
      CHECK(concat(optimumOf(solution)) == row.at("optimum"));
      testing::checkPlanSurvivesText(*openPile(settings), *solution.plan);
    }
  }
}

/// Compares the answers for every number of places, after `wander` random steps. Gives the steps that more places save.
int checkAgainstPlainSearch(const Arcs& start, const Arcs& goal, int wander, Random& random) {
  const int size = static_cast<int>(start.size());
  Settings settings{{"start", chainsOf(start)}, {"goal", chainsOf(goal)}};
  CAPTURE(settings.raw("start"));
  CAPTURE(settings.raw("goal"));
  const auto free = openPile(settings);
  Position position = free->start();
  for (; wander > 0; --wander) {
    auto steps = free->legalSteps(position, SIZE_MAX);
    REQUIRE(!takeStep(*free, position, steps[random.below(static_cast<int>(steps.size()))]));
  }
  std::map<int, int> optima;
  for (int places = static_cast<int>(position[kParked].size()); places <= size; ++places) {
    const int optimum =
        plainOptimum(start, goal, places, bitsOf(*free, position[kOnStart]), bitsOf(*free, position[kBuilt]));
    settings.set("places", concat(places));
    REQUIRE(optimumOf(solveWithin(*openPile(settings)->startingAt(position))) == optimum);
    if (optimum >= 0) optima[places] = optimum;
  }
  const auto onTheWay = free->startingAt(position);
  const Solution solution = solveWithin(*onTheWay);
  REQUIRE(solution.resource == optima.begin()->first);
  REQUIRE(optimumOf(solution) == optima.begin()->second);
  REQUIRE(solution.notes.at(0).table.back().at(1).english() == concat(optima[size]));
  testing::checkPlanSurvivesText(*onTheWay->rulesFor(solution), *solution.plan);
  return optima.begin()->second - optima[size];
}

TEST_CASE("places and steps agree with plain search, from the start and on the way") {
  Random random(5);
  for (int round = 0; round < 300; ++round) {
    const int size = random.between(1, 9);
    const Arcs start = randomArcs(size, round % 2 == 0, random);
    const Arcs goal = randomArcs(size, round % 4 < 2, random);
    checkAgainstPlainSearch(start, goal, round % 3 == 0 ? random.below(size) : 0, random);
  }
}

TEST_CASE("the rare piles where more places save steps agree with plain search") {
  Random random(6);
  for (int found = 0; found < 6;) {
    const Arcs start = randomArcs(12, false, random);
    const Arcs goal = randomArcs(12, false, random);
    const Solution solution = solveWithin(*openPile({{"start", chainsOf(start)}, {"goal", chainsOf(goal)}}));
    if (solution.notes.at(0).text.english() != "More places save steps.") continue;
    CHECK(checkAgainstPlainSearch(start, goal, 0, random) > 0);
    ++found;
  }
}

TEST_CASE("the gallery's piles are what they claim to be") {
  std::vector<Solution> solutions;
  for (const Example& example : Pile::kFamily.examples) {
    solutions.push_back(solveWithin(*openPuzzle(testing::settingsIn(example.link))));
    CHECK(solutions.back().status() == Status::optimal);
  }
  REQUIRE(solutions.size() == 5);
  const std::vector<std::vector<std::string>> ship{
      {"Places", "Fewest steps"}, {"0 to 2", "no plan"}, {"3", "18"}, {"4 or more", "17"}};
  std::vector<std::vector<std::string>> table;
  for (const Texts& row : solutions[1].notes.at(0).table) table.push_back({row.at(0).english(), row.at(1).english()});
  CHECK(table == ship);
  CHECK(solutions[2].resource == 4);
  CHECK(solutions[3].resource == 0);
  CHECK(solutions[4].resource == 5);
}

TEST_CASE("random piles of 40 are proven") {
  for (int seed = 1; seed <= 10; ++seed) {
    CHECK(solveWithin(*openPile({{"elements", "40"}, {"seed", concat(seed)}}), 1'000'000).status() == Status::optimal);
  }
}

TEST_CASE("the traffic through a pile never asks for more places than it needs") {
  Random random(7);
  int met = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const int size = random.between(2, 10);
    const Arcs start = randomArcs(size, seed % 2 == 0, random);
    const Arcs goal = randomArcs(size, seed % 4 < 2, random);
    const auto pile =
        std::static_pointer_cast<const Pile>(openPile({{"start", chainsOf(start)}, {"goal", chainsOf(goal)}}));
    CongestionBound congestion(pile->task(), pile->start());
    while (congestion.rounds() < 2) congestion.advance();
    if (congestion.leastPlaces() < 2) continue;
    const auto suffice = [&](int places) { return plainOptimum(start, goal, places, (1U << size) - 1, 0) >= 0; };
    REQUIRE(!suffice(congestion.leastPlaces() - 1));
    met += suffice(congestion.leastPlaces()) ? 1 : 0;
  }
  CHECK(met > 0);
}

TEST_CASE("a large pile with far too few places is proven unsolvable") {
  CHECK(solveWithin(*openPile({{"elements", "1000"}, {"seed", "1"}, {"places", "20"}}), 1'000'000).unsolvable);
}

TEST_CASE("many separate small piles don't multiply the search") {
  std::vector<std::string> starts;
  std::vector<std::string> goals;
  for (int i = 0; i < 60; ++i) {
    starts.push_back(concat("b", i, ",a", i, "/d", i, ",c", i));
    goals.push_back(concat("d", i, ",a", i, "/b", i, ",c", i));
  }
  const Solution solution = solveWithin(*openPile({{"start", join(starts, "/")}, {"goal", join(goals, "/")}}), 500'000);
  CHECK(optimumOf(solution) == 5 * 60);
  CHECK(solution.resource == 1);
}

TEST_CASE("the largest pile gets a plan and honest bounds from a small budget") {
  const auto pile = openPile({{"elements", "2000"}, {"seed", "1"}});
  const Solution solution = solveWithin(*pile, 600'000);
  REQUIRE(solution.status() == Status::feasible);
  CHECK(solution.leastResource < solution.resource);
  CHECK(solution.remark.english().contains("at least"));
  CHECK(solution.lowerBound > 2000);
  CHECK(solution.lowerBound <= solution.plan->length());
  std::size_t mostParked = 0;
  for (int step = 0; step < solution.plan->length(); step += 97) {
    mostParked = std::max(mostParked, solution.plan->positionAfter(step)[kParked].size());
  }
  CHECK(std::cmp_less_equal(mostParked, *solution.resource));
}

TEST_CASE("a search whose table is full goes on, and proves the same places and steps") {
  for (int seed = 0; seed < 10; ++seed) {
    const auto pile = openPile({{"elements", "40"}, {"seed", concat(seed)}});
    const Solution cramped = solve(*pile, {.work = 100'000'000, .memory = 256});
    const Solution roomy = solveWithin(*pile);
    CHECK(optimumOf(cramped) == optimumOf(roomy));
    CHECK(cramped.resource == roomy.resource);
  }
}

TEST_CASE("a budget of nothing claims nothing") {
  CHECK(solveWithin(*openPile({{"elements", "200"}, {"seed", "1"}}), 0).status() == Status::unknown);
}

TEST_CASE("an empty pile is already built") {
  CHECK(optimumOf(solveWithin(*openPile({{"start", ""}, {"goal", ""}}))) == 0);
}

}  // namespace
}  // namespace stackyard::pile
