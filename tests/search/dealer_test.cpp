#include "search/dealer.hpp"

#include "support/ferry.hpp"
#include "support/testing.hpp"

namespace stackyard::testing {
namespace {

using enum Dealer::Presence;
using Pieces = std::vector<std::vector<int>>;

/// A split round of pieces that do nothing.
struct Dealt {
  Dealt(const Budget& budget, std::initializer_list<Load> loads) : job(*puzzle, budget), round(job) {
    round.splitAtOnce();
    for (const Load load : loads) round.add(load, [] { return 0; }, [](int /*value*/) {});
  }

  std::shared_ptr<const Puzzle> puzzle = std::make_shared<Ferry>();
  Job job;
  WorkRound round;
};

TEST_CASE("in a timed round each worker that is there ends with its own lane") {
  const Dealt dealt({.threads = 3}, {{.lane = 0}, {.lane = 1}, {.lane = 2}, {.nodes = 9000, .home = 0}});
  CHECK(Dealer().deal(dealt.round, {ready, ready, ready}).pieces == Pieces{{3, 0}, {1}, {2}});
  CHECK(Dealer().deal(dealt.round, {ready, starting, lost}).pieces == Pieces{{3, 0}, {}, {}});
}

TEST_CASE("slow messages stretch a round of lanes, but not one with other work") {
  Dealer dealer;
  for (int round = 0; round < 50; ++round) dealer.learnDelay(0.001);
  const Dealt lanes({.threads = 2}, {{.nodes = 10, .lane = 0}, {.nodes = 10, .lane = 1}});
  const Dealt mixed({.threads = 2}, {{.lane = 0}, {.lane = 1}, {.nodes = 10, .home = 0}});
  CHECK(dealer.deal(lanes.round, {ready, ready}).seconds > 0.01);
  CHECK(dealer.deal(mixed.round, {ready, ready}).seconds < 0.001);
}

TEST_CASE("under a work budget every piece is dealt, by the time that its kind has taken") {
  const Dealt dealt({.work = 1'000'000}, {{.nodes = 2000}, {.nodes = 4000, .lane = 0}, {.nodes = 4000, .lane = 1}});
  Dealer dealer;
  CHECK(dealer.deal(dealt.round, {ready, lost}).pieces == Pieces{{1, 2, 0}, {}});
  dealer.learn(dealt.round,
               {{.nodes = 2000, .seconds = 8}, {.nodes = 4000, .seconds = 1}, {.nodes = 4000, .seconds = 1}});
  const Dealer::Deal deal = dealer.deal(dealt.round, {ready, ready});
  CHECK(deal.pieces == Pieces{{0}, {1, 2}});
  CHECK(deal.seconds == doctest::Approx(8));
}

}  // namespace
}  // namespace stackyard::testing
