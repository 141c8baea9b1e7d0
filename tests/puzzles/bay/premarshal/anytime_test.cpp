#include <array>

#include "core/simulator.hpp"
#include "core/text.hpp"
#include "puzzles/bay/premarshal/plain_bay.hpp"
#include "puzzles/bay/search/premarshal/reroute.hpp"
#include "puzzles/solve.hpp"
#include "support/testing.hpp"

namespace stackyard::testing {
namespace {

Solution solveWith(const Settings& settings, std::uint64_t work) {
  return solve(*std::make_shared<bay::Premarshal>(settings), {.work = work});
}

// A job throws on a plan that the simulator refuses, so having a plan means having a legal one.

TEST_CASE("a solvable bay has a plan with no budget to speak of, however full it is") {
  Random random(1);
  for (int trial = 0; trial < 900; ++trial) {
    const int stacks = random.between(3, 7);
    const int tiers = random.between(1, 8);
    const int containers = (stacks * tiers) - random.between(1, tiers + 1);
    const int priorities = trial % 2 == 0 ? containers : random.between(2, 8);
    const PlainBay bay = scrambledBay(random, {stacks, tiers, containers, priorities, kGoals[trial % 3]}, 500);
    INFO(bay.text());
    CHECK(solve(*bay.open(), {.work = trial % 5 == 0 ? 3000 : 1}).plan);
  }
}

TEST_CASE("bays at the limits have a plan") {
  Random random(2);
  for (const Goal goal : kGoals) {
    for (const BayShape& shape : {BayShape{100, 21, 2000, 2000, goal}, BayShape{6, 100, 500, 40, goal}}) {
      const Solution solution = solve(*scrambledBay(random, shape, 50'000).open(), {.work = 1});
      CHECK(solution.status() == Status::feasible);
    }
  }
}

TEST_CASE("a large bay is found unsolvable without search, and the remark says why") {
  Random random(3);
  const Solution cramped = solve(*randomBay(random, {40, 10, 393, 393}).open(), {.work = 1});
  CHECK(cramped.unsolvable);
  CHECK(cramped.remark.english().starts_with("With only 7 free slots, nothing below tier 4 can ever be lifted"));
  CHECK(solveWith({{"start", "1,2/3,4"}, {"tiers", "4"}}, 1).remark.english().starts_with("With two stacks"));
  // Priorities 1 and 3 compete for the first stack, though every range of priorities has slots enough.
  CHECK(solveWith({{"start", "1,1/3,3/2"}, {"tiers", "3"}, {"zones", "1-3/2/2"}}, 1)
            .remark.english()
            .starts_with("The zones"));
}

TEST_CASE("more work gives shorter plans and higher bounds") {
  Random random(4);
  for (const Goal goal : kGoals) {
    const auto puzzle = scrambledBay(random, {7, 7, 35, 35, goal}, 3000).open();
    const Solution first = solve(*puzzle, {.work = 1});
    const Solution later = solve(*puzzle, {.work = 100'000});
    CHECK(later.plan->length() < first.plan->length());
    CHECK(later.lowerBound > puzzle->construct().lowerBound);
  }
}

TEST_CASE("a search whose tables are full goes on, and proves the same optimum") {
  Random random(5);
  for (const Goal goal : kGoals) {
    const auto puzzle = scrambledBay(random, {5, 4, 12, 12, goal}, 3000).open();
    const Solution cramped = solve(*puzzle, {.work = 100'000'000, .memory = 8192});
    REQUIRE(cramped.status() == Status::optimal);
    CHECK(cramped.lowerBound == solve(*puzzle, {.work = 100'000'000}).lowerBound);
  }
}

TEST_CASE("one work budget gives one plan, on every platform") {
  Random random(6);
  std::string signatures;
  for (const Goal goal : kGoals) {
    const Solution solution = solve(*scrambledBay(random, {7, 7, 35, 20, goal}, 3000).open(), {.work = 60'000});
    std::uint32_t digest = 0;
    for (int index = 0; index < solution.plan->length().toInt(); ++index) {
      const Move move = solution.plan->step(index).front();
      digest = (digest * 101) + (move.from * 10) + move.to;
    }
    signatures += concat(solution.lowerBound, "-", solution.plan->length(), ":", digest, " ");
  }
  // Any change to the search changes this; what matters is that all builds agree.
  CHECK(signatures == "28-28:577760174 41-51:3363080933 37-58:2424972465 ");
}

TEST_CASE("local search removes a detour") {
  const auto puzzle = std::make_shared<bay::Premarshal>(Settings{{"start", "1,3/2/"}, {"tiers", "3"}});
  bay::Relocations plan{{0, 1}, {0, 2}, {1, 0}};
  Job job(*puzzle, {.work = 1000});
  Random random(5);
  bay::marshal::reroute(bay::marshal::Task(*puzzle), plan, 100, random, job);
  REQUIRE(plan.size() == 1);
  CHECK(replay(*puzzle, std::vector<Step>{{{.from = plan[0].from, .to = plan[0].to}}}).solves());
}

}  // namespace
}  // namespace stackyard::testing
