#include <algorithm>
#include <array>

#include "puzzles/bay/premarshal/plain_bay.hpp"
#include "puzzles/bay/search/premarshal/branch_and_bound.hpp"
#include "puzzles/bay/search/premarshal/layout_bound.hpp"
#include "puzzles/bay/search/premarshal/sorting_bound.hpp"
#include "puzzles/solve.hpp"
#include "support/testing.hpp"

namespace stackyard::testing {
namespace {

using namespace bay::marshal;

const Budget kAmple{.work = 50'000'000};

/// Small enough for plain search; every third is nearly full, and every other has equal priorities.
BayShape smallShape(Random& random, Goal goal) {
  const int stacks = random.below(12) == 0 ? random.between(1, 2) : random.between(3, 4);
  const int tiers = random.between(2, stacks == 4 ? 3 : 4);
  const int slots = stacks * tiers;
  if (random.below(3) == 0) {
    return {stacks, tiers, std::clamp(slots - random.between(1, 3), 1, 9), random.between(2, 3), goal};
  }
  const int containers = std::min(slots, random.between(3, stacks == 4 ? 5 : 6));
  return {stacks, tiers, containers, random.below(2) == 0 ? containers : 3, goal};
}

/// The length that branch and bound comes to with no plan to help it.
template <class Bound>
int provenAlone(const bay::Premarshal& puzzle, std::size_t tableBytes, std::uint64_t nodesPerTurn) {
  const Task task(puzzle);
  Job job(puzzle, kAmple);
  if (job.stopped()) return 0;
  SharedTable table(tableBytes, 1, {});
  BranchAndBound<Bound> prover(task, job, table);
  for (int moves = job.best().lowerBound.toInt(); !job.stopped();) {
    const auto [answer, plan] = prover.decide(moves, nodesPerTurn);
    if (answer == Answer::yes) return static_cast<int>(plan.size());
    if (answer == Answer::no) ++moves;
    if (answer == Answer::undecided) nodesPerTurn *= 2;
  }
  return -1;
}

int provenAlone(const bay::Premarshal& puzzle, std::size_t tableBytes = 1 << 24, std::uint64_t nodesPerTurn = 1) {
  return puzzle.goal() ? provenAlone<LayoutBound>(puzzle, tableBytes, nodesPerTurn)
                       : provenAlone<SortingBound>(puzzle, tableBytes, nodesPerTurn);
}

bool boundAllows(const PlainBay& bay, int moves) {
  constexpr int kEffort = 1'000'000;
  const Task task(*bay.open());
  State state(task);
  state.fixWellPlaced();
  return task.exact() ? LayoutBound(task).allows(state, moves, kEffort)
                      : SortingBound(task).allows(state, moves, kEffort);
}

void checkSolution(const Solution& solution, int optimum) {
  REQUIRE(solution.status() == (optimum < 0 ? Status::unsolvable : Status::optimal));
  if (optimum >= 0) CHECK(solution.plan->length() == optimum);
}

TEST_CASE("every reference case is solved or proven unsolvable") {
  const std::vector<Row> rows = readTable("tests/data/premarshal.tsv");
  REQUIRE(rows.size() == 60);
  for (const Row& row : rows) {
    CAPTURE(row.at("start"));
    Settings settings;
    for (const auto& [name, value] : row) {
      if (name != "optimum" && !value.empty()) settings.set(name, value);
    }
    const std::string& optimum = row.at("optimum");
    checkSolution(solve(*std::make_shared<bay::Premarshal>(settings), kAmple),
                  optimum == "unsolvable" ? -1 : std::stoi(optimum));
  }
}

TEST_CASE("the solver, and branch and bound alone, agree with plain search") {
  Random random(1);
  int unsolvable = 0;
  for (int trial = 0; trial < 450; ++trial) {
    const BayShape shape = smallShape(random, kGoals[trial % 3]);
    const PlainBay bay = trial % 2 == 0 ? randomBay(random, shape) : scrambledBay(random, shape, 100);
    INFO(bay.text());
    const int optimum = bay.optimum();
    checkSolution(solve(*bay.open(), kAmple), optimum);
    if (optimum >= 0) CHECK(provenAlone(*bay.open()) == optimum);
    unsolvable += optimum < 0 ? 1 : 0;
  }
  CHECK(unsolvable > 30);
}

TEST_CASE("no bound exceeds the true distance") {
  Random random(2);
  int tight = 0;
  for (int trial = 0; trial < 45; ++trial) {
    PlainBay bay = scrambledBay(random, smallShape(random, kGoals[trial % 3]), 100);
    const auto distances = bay.distances();
    for (const auto& [stacks, distance] : distances) {
      if (random.below(static_cast<int>(distances.size())) >= 150) continue;
      bay.start = stacks;
      INFO(bay.text());
      CHECK(boundAllows(bay, distance));
      tight += boundAllows(bay, distance - 1) ? 0 : 1;
    }
  }
  CHECK(tight > 1000);
}

TEST_CASE("wide and tall bays a few moves from the goal are never given a higher bound") {
  Random random(3);
  for (int trial = 0; trial < 300; ++trial) {
    const int stacks = random.between(5, 20);
    const int tiers = random.between(3, 24);
    const int containers = stacks * tiers * random.between(40, 85) / 100;
    PlainBay bay =
        scrambledBay(random, {stacks, tiers, containers, trial % 2 == 0 ? containers : 6, kGoals[trial % 3]}, 0);
    int moves = 0;
    for (int tries = random.between(1, 30); tries > 0; --tries) {
      auto& from = bay.start[random.below(stacks)];
      auto& to = bay.start[random.below(stacks)];
      if (&from == &to || from.empty() || std::ssize(to) == tiers) continue;
      to.push_back(from.back());
      from.pop_back();
      ++moves;
    }
    INFO(bay.text());
    CHECK(boundAllows(bay, moves));
  }
}

TEST_CASE("beyond plain search, neither a forgetful table nor the stacks' order changes the optimum") {
  Random random(4);
  for (int trial = 0; trial < 24; ++trial) {
    const Goal goal = kGoals[trial % 3];
    const int containers = goal == Goal::sorted ? 14 : 10;
    PlainBay bay = scrambledBay(random, {4, 5, containers, trial % 2 == 0 ? containers : 5, goal}, 300);
    INFO(bay.text());
    const Solution solution = solve(*bay.open(), kAmple);
    std::ranges::reverse(bay.start);
    std::ranges::reverse(bay.goal);
    std::ranges::reverse(bay.zones);
    checkSolution(solution, provenAlone(*bay.open(), 0, *kAmple.work));
  }
}

}  // namespace
}  // namespace stackyard::testing
