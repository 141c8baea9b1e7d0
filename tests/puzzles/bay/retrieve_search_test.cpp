#include "bay_testing.hpp"
#include "core/simulator.hpp"
#include "core/text.hpp"
#include "puzzles/bay/retrieve.hpp"
#include "puzzles/bay/search/retrieve/annealer.hpp"
#include "puzzles/bay/search/retrieve/beam.hpp"
#include "puzzles/bay/search/retrieve/exact.hpp"
#include "puzzles/bay/search/retrieve/priced_beam.hpp"
#include "puzzles/bay/search/retrieve/reroute.hpp"
#include "puzzles/solve.hpp"
#include "support/testing.hpp"

namespace stackyard::bay {
namespace {

constexpr std::uint64_t kAmpleWork = 50'000'000;

std::shared_ptr<const Retrieve> open(Settings settings, bool restricted) {
  settings.set("restricted", restricted ? "true" : "false");
  return std::make_shared<Retrieve>(settings);
}

bool solves(const Retrieve& puzzle, const Relocations& plan) {
  std::vector<Step> steps;
  for (const auto move : plan) steps.push_back({{.from = move.from, .to = move.to}});
  return replay(puzzle, steps).solves();
}

/// Without the heuristics, whose good plans could hide a bound that overshoots.
Relocations searchExactly(const Retrieve& puzzle, std::uint64_t nodesPerTurn, std::size_t memory) {
  Job job(puzzle, {.work = kAmpleWork});
  WorkSlice slice(job);
  SharedTable table(memory / 2, 1, {});
  retrieval::ExactSearch search(puzzle, slice, table);
  for (int length = puzzle.lowerBound(puzzle.start()); !job.stopped(); nodesPerTurn += nodesPerTurn / 2) {
    slice.begin(nodesPerTurn);
    const auto [answer, plan] = search.decide(length);
    if (answer == Answer::yes) return plan;
    if (answer == Answer::no) ++length;
  }
  return {};
}

void checkBeamAlone(const Retrieve& puzzle, int distance) {
  Job job(puzzle, {.work = 5000});
  WorkSlice slice(job);
  slice.begin(kAmpleWork);
  retrieval::Beam beam(puzzle, slice, kSearchMemory);
  Relocations best;
  while (beam.canAdvance() && !slice.over()) best = beam.advance().value_or(best);
  CHECK(solves(puzzle, best));
  if (beam.isExhaustive()) CHECK(best.size() == distance);
}

/// It starts from no plan, and its bound is checked at every pause.
void checkPricesAlone(const Retrieve& puzzle, int distance) {
  Job job(puzzle, {.work = kAmpleWork});
  WorkSlice slice(job);
  retrieval::PricedBeam beam(puzzle, slice, kSearchMemory);
  int record = 4 * distance;
  while (beam.canAdvance() && beam.bound() < record) {
    slice.begin(50);
    if (const auto plan = beam.advance(record)) {
      CHECK(solves(puzzle, *plan));
      record = static_cast<int>(plan->size());
    }
    if (beam.bound() > distance) FAIL("The bound is ", beam.bound());
  }
  CHECK(record == distance);
}

/// From the greedy plan. Each plan on the way must be legal.
Relocations anneal(const Retrieve& puzzle, std::uint64_t nodes) {
  Job job(puzzle, {.work = kAmpleWork});
  WorkSlice slice(job);
  slice.begin(nodes);
  Relocations best = *retrieval::Beam(puzzle, slice, kSearchMemory).advance();
  retrieval::Annealer annealer(puzzle, slice, 1);
  while (const auto plan = annealer.advance(best)) {
    CHECK(plan->size() < best.size());
    CHECK(solves(puzzle, *plan));
    best = *plan;
  }
  return best;
}

void checkAgainstPlainSearch(const testing::SmallBay& bay, bool restricted) {
  const auto puzzle = open(bay.settings(), restricted);
  INFO(std::string(bay.settings().raw("start")), " tiers ", bay.tiers, " restricted ", restricted);
  const int distance = testing::plainRetrieval(bay, restricted);
  const Solution solution = solve(*puzzle, {.work = kAmpleWork});
  REQUIRE(solution.status() == (distance < 0 ? Status::unsolvable : Status::optimal));
  if (distance <= 0) return;
  CHECK(solution.plan->length() == distance);
  CHECK(puzzle->lowerBound(puzzle->start()) <= distance);
  const Relocations plan = searchExactly(*puzzle, 4, kSearchMemory);
  CHECK(plan.size() == distance);
  CHECK(solves(*puzzle, plan));
  checkBeamAlone(*puzzle, distance);
  if (retrieval::Prices::suit(*puzzle)) checkPricesAlone(*puzzle, distance);
  if (retrieval::Annealer::suits(*puzzle)) CHECK(anneal(*puzzle, 1000).size() <= distance + 1);
}

TEST_CASE("retrieval agrees with the table of known optima") {
  const auto rows = testing::readTable("tests/data/retrieve.tsv");
  REQUIRE(rows.size() == 60);
  for (const auto& row : rows) {
    INFO(row.at("start"), " restricted ", row.at("restricted"));
    const auto puzzle = open({{"start", row.at("start")}, {"tiers", row.at("tiers")}}, row.at("restricted") == "true");
    const Solution solution = solve(*puzzle, {.work = kAmpleWork});
    const bool optimal = solution.status() == Status::optimal;
    CHECK((optimal ? solution.lowerBound.toString() : std::string(nameOf(solution.status()))) == row.at("optimum"));
  }
}

TEST_CASE("restricted retrieval agrees with plain search") {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) checkAgainstPlainSearch(testing::drawSmallBay(random, 5, 11), true);
}

TEST_CASE("unrestricted retrieval agrees with plain search") {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) checkAgainstPlainSearch(testing::drawSmallBay(random, 4, 9), false);
}

TEST_CASE("interruptions and a tiny memo don't change the optimum, and the restriction never lowers it") {
  for (int seed = 0; seed < 12; ++seed) {
    const Settings settings{{"seed", concat(seed)}, {"stacks", "5"}, {"fill", "4"}, {"alike", concat(1 + seed % 2)}};
    std::vector<std::size_t> optima;
    for (const bool restricted : {false, true}) {
      const auto puzzle = open(settings, restricted);
      optima.push_back(searchExactly(*puzzle, kAmpleWork, kSearchMemory).size());
      CHECK(searchExactly(*puzzle, 4, 0).size() == optima.back());
      CHECK(solve(*puzzle, {.work = kAmpleWork}).lowerBound == optima.back());
    }
    CHECK(optima[0] <= optima[1]);
  }
}

TEST_CASE("beyond plain search, the prices agree with the exact search") {
  const std::array<Settings, 4> sizes{Settings{{"stacks", "6"}, {"fill", "5"}},
                                      Settings{{"stacks", "4"}, {"fill", "6"}, {"tiers", "8"}},
                                      Settings{{"stacks", "3"}, {"fill", "6"}, {"tiers", "18"}},
                                      Settings{{"stacks", "9"}, {"fill", "4"}, {"tiers", "5"}}};
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Settings settings = sizes[seed % sizes.size()];
    settings.set("seed", concat(seed));
    const auto puzzle = open(settings, true);
    checkPricesAlone(*puzzle, static_cast<int>(searchExactly(*puzzle, kAmpleWork, kSearchMemory).size()));
  }
}

TEST_CASE("on bays wide enough for several chains, the exact search allows every annealed plan") {
  int shortest = 0;
  for (int seed = 0; seed < 45; ++seed) {
    CAPTURE(seed);
    const auto puzzle = open(
        {{"seed", concat(seed)}, {"stacks", concat(5 + (seed % 3))}, {"fill", "5"}, {"alike", concat(1 + (seed % 2))}},
        false);
    const std::size_t annealed = anneal(*puzzle, 20'000).size();
    const std::size_t optimum = searchExactly(*puzzle, kAmpleWork, kSearchMemory).size();
    CHECK(optimum <= annealed);
    shortest += optimum == annealed ? 1 : 0;
  }
  CHECK(shortest > 35);
}

TEST_CASE("annealing keeps plans legal on the widest and the tallest bays that it takes") {
  for (const Settings& size : {Settings{{"stacks", "21"}, {"fill", "7"}, {"tiers", "8"}},
                               Settings{{"stacks", "3"}, {"fill", "20"}, {"tiers", "40"}, {"alike", "3"}}}) {
    const auto puzzle = open(size, false);
    CHECK(anneal(*puzzle, 50'000).size() < anneal(*puzzle, 0).size());
  }
}

TEST_CASE("rerouting keeps plans legal, and shortens greedy ones") {
  for (const bool restricted : {false, true}) {
    int saved = 0;
    for (int seed = 0; seed < 20; ++seed) {
      const auto puzzle =
          open({{"seed", concat(seed)}, {"stacks", "6"}, {"fill", "8"}, {"alike", concat(1 + seed % 3)}}, restricted);
      Job job(*puzzle, {.work = kAmpleWork});
      WorkSlice slice(job);
      slice.begin(kAmpleWork);
      const Relocations greedy = *retrieval::Beam(*puzzle, slice, kSearchMemory).advance();
      retrieval::Rerouter rerouter(*puzzle, slice);
      rerouter.adopt(greedy);
      const Relocations rerouted = rerouter.improve();
      CHECK(solves(*puzzle, rerouted));
      CHECK(rerouted.size() <= greedy.size());
      saved += static_cast<int>(greedy.size() - rerouted.size());
    }
    CHECK(saved > 0);
  }
}

TEST_CASE("the largest bays have a plan before any work is spent") {
  for (const bool restricted : {false, true}) {
    for (const Settings& size : {Settings{{"stacks", "100"}, {"fill", "20"}},
                                 Settings{{"stacks", "22"}, {"fill", "90"}, {"tiers", "95"}, {"alike", "7"}}}) {
      CHECK(solve(*open(size, restricted), {.work = 0}).status() == Status::feasible);
    }
  }
}

TEST_CASE("a bay of two stacks leaves no choice, so even a long plan is soon proven") {
  const Solution solution = solve(*open({{"stacks", "2"}, {"fill", "35"}, {"tiers", "70"}}, true), {.work = 500'000});
  CHECK(solution.status() == Status::optimal);
  CHECK(solution.lowerBound > 500);
}

TEST_CASE("more work gives better plans and bounds, the same ones on every platform") {
  const auto fingerprint = [](bool restricted, std::uint64_t work) {
    const Solution solution = solve(*open({{"stacks", "8"}, {"fill", "8"}, {"seed", "5"}}, restricted), {.work = work});
    std::uint32_t hash = 0;
    for (int index = 0; index < solution.plan->length(); ++index) {
      const Move move = solution.plan->step(index).front();
      hash = hash * 67 + move.from * 8 + move.to;
    }
    return concat(solution.lowerBound, " ", solution.plan->length(), " ", hash);
  };
  CHECK(fingerprint(true, 0) == "44 69 981819573");
  CHECK(fingerprint(true, 300'000) == "64 64 2897612390");
  CHECK(fingerprint(false, 0) == "44 67 829781417");
  CHECK(fingerprint(false, 300'000) == "52 62 872302011");
}

}  // namespace
}  // namespace stackyard::bay
