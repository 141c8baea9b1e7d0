#include "plain_block.hpp"
#include "puzzles/bay/retrieve.hpp"
#include "puzzles/bay/search/block/a_star.hpp"
#include "support/puzzle_checks.hpp"

namespace stackyard::bay {
namespace {

using testing::settingsIn;
using testing::solveWithin;

double amountOf(const Solution& solution, const Cost& cost) {
  return solution.timeBound ? toSeconds(timeOf(cost)) : cost.amount.toDouble();
}

void checkOptimum(const Solution& solution, const std::optional<testing::PlainOptimum>& optimum) {
  REQUIRE(solution.status() == (optimum ? Status::optimal : Status::unsolvable));
  if (!optimum) return;
  CHECK(solution.cost().resource.value_or(0) == optimum->blockersLeft);
  CHECK(std::abs(amountOf(solution, solution.cost()) - optimum->amount) < 0.00051);
}

/// Without the heuristics, whose good plans could hide a bound that overshoots.
Solution searchExactlyAlone(const Puzzle& puzzle) {
  Job job(puzzle, {.work = 50'000'000});
  const block::Task task(static_cast<const BayPuzzle&>(puzzle));
  block::BestPlan best(task, job);
  block::AStar search(task, job, best);
  while (!job.stopped()) search.advance(1000);
  return job.best();
}

void checkWithPlainSearch(const testing::SmallBlock& block) {
  std::string link;
  for (const auto& [name, value] : block.settings()) link += concat("&", name, "=", value);
  INFO(link);
  const auto puzzle = openPuzzle(block.settings());
  const auto optimum = testing::plainOptimum(block);
  // The job throws if a bound ever passes a plan.
  checkOptimum(solveWithin(*puzzle), optimum);
  checkOptimum(searchExactlyAlone(*puzzle), optimum);
}

Settings settingsInRow(const testing::Row& row) {
  Settings settings{{"objective", "time"}};
  for (const auto& [name, value] : row) {
    if (findSetting(name) != nullptr && !value.empty()) settings.set(name, value);
  }
  return settings;
}

TEST_CASE("the least times and the fewest blockers are those of the tables") {
  for (const char* table : {"tests/data/crane_time.tsv", "tests/data/crane_budget.tsv"}) {
    for (const testing::Row& row : testing::readTable(table)) {
      INFO(row.at("start"));
      const Solution solution = solveWithin(*openPuzzle(settingsInRow(row)));
      REQUIRE(solution.status() == Status::optimal);
      CHECK(writeSeconds(craneTimeOf(*solution.plan)) == decimal(*parseDecimal(row.at("least_seconds")), 3));
      if (row.contains("minutes")) CHECK(concat(*solution.cost().resource) == row.at("fewest_blockers"));
    }
  }
}

TEST_CASE("small blocks come out as by uniform-cost search") {
  Random random(21);
  for (int turn = 0; turn < 25; ++turn) {
    for (const char* crane : {"none", "rmg", "rtg"}) {
      checkWithPlainSearch(testing::drawSmallBlock(random, true, crane));
      checkWithPlainSearch(testing::drawSmallBlock(random, false, crane));
    }
  }
}

TEST_CASE("so does the best that the minutes allow") {
  Random random(22);
  for (int turn = 0; turn < 40; ++turn) {
    testing::SmallBlock block = testing::drawSmallBlock(random, false, turn % 2 == 0 ? "rmg" : "rtg");
    block.minutes = block.crane == "rmg" ? random.between(10, 200) : random.between(100, 500);
    checkWithPlainSearch(block);
  }
}

TEST_CASE("so does the way to an exact layout") {
  Random random(23);
  for (int turn = 0; turn < 20; ++turn) {
    testing::SmallBlock block = testing::drawSmallBlock(random, false, std::array{"none", "rmg", "rtg"}[turn % 3]);
    if (block.stacks.size() > 4) continue;
    for (const auto& stack : block.stacks) {
      auto& priorities = block.goal.emplace_back();
      for (const auto& container : stack) priorities.push_back(container.priority);
      random.shuffle(priorities);
    }
    if (turn % 2 == 0) std::swap(block.goal.front(), block.goal.back());
    checkWithPlainSearch(block);
  }
}

TEST_CASE("the rest of a quickest plan is quickest from where the crane stands") {
  for (const char* task :
       {"puzzle=premarshal&objective=time", "puzzle=retrieve&objective=time", "puzzle=premarshal&minutes=10"}) {
    const auto puzzle = openPuzzle(settingsIn(concat(task, "&crane=rtg&bays=2&tiers=4&start=2,5,6/1,7/3,8/4")));
    const Solution whole = solveWithin(*puzzle);
    REQUIRE(whole.plan->length() > 1);
    for (int steps = 1; whole.plan->length() >= steps; ++steps) {
      const Solution rest = solveWithin(*puzzleAfter(*puzzle, *whole.plan, steps));
      CHECK(rest.status() == Status::optimal);
      CHECK((rest.cost() == whole.cost()));
    }
  }
}

TEST_CASE("a large block gets a plan and a bound from little work, and the same again") {
  for (const char* task :
       {"puzzle=retrieve&objective=time", "puzzle=retrieve&objective=time&restricted=false&alike=3",
        "puzzle=retrieve&across=false&alike=5", "puzzle=retrieve", "puzzle=premarshal",
        "puzzle=premarshal&objective=time", "puzzle=premarshal&across=false", "puzzle=premarshal&minutes=20"}) {
    INFO(task);
    const auto puzzle = openPuzzle(settingsIn(concat(task, "&crane=rmg&bays=13&stacks=104&fill=3&tiers=5&seed=1")));
    const Solution solution = solveWithin(*puzzle, 30'000);
    REQUIRE(solution.plan);
    CHECK(solution.plan->length() > 0);
    CHECK(amountOf(solution, solution.bound()) > amountOf(solution, solution.cost()) / 2);
    CHECK(craneTimeOf(*solveWithin(*puzzle, 30'000).plan) == craneTimeOf(*solution.plan));
  }
}

TEST_CASE("the example's quickest plan has more moves than its shortest") {
  const auto isTimed = [](const Example& example) { return example.link.contains("objective=time"); };
  Settings settings = settingsIn(std::ranges::find_if(Retrieve::kFamily.examples, isTimed)->link);
  const Solution quickest = solveWithin(*openPuzzle(settings));
  settings.erase("objective");
  const Solution shortest = solveWithin(*openPuzzle(settings));
  CHECK(quickest.plan->length() == 5);
  CHECK(shortest.plan->length() == 4);
  CHECK(craneTimeOf(*quickest.plan) < craneTimeOf(*shortest.plan));
}

TEST_CASE("a full bay borrows room from its neighbour, if it may") {
  const std::string task = "puzzle=retrieve&crane=rmg&objective=time&bays=3&tiers=2&start=5/6/7/8/1,3/2,4";
  CHECK(solveWithin(*openPuzzle(settingsIn(task))).status() == Status::optimal);
  CHECK(solveWithin(*openPuzzle(settingsIn(task + "&across=false"))).status() == Status::unsolvable);
}

}  // namespace
}  // namespace stackyard::bay
