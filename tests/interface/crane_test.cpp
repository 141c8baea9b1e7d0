#include "interface/move_rows.hpp"
#include "player/linking.hpp"
#include "stage/narration.hpp"
#include "support/page_rig.hpp"

namespace stackyard {
namespace {

const std::string kTimedBay = "puzzle=premarshal&start=1,2,3/9//&tiers=3&crane=rmg";

TEST_CASE_FIXTURE(PageRig, "hints and wasted moves follow the crane's time") {
  REQUIRE(player.openLink(kTimedBay + "&objective=time&mode=play"));
  engine.runAll();
  CHECK(narrateStanding(player).text.english() == "Quickest possible: 1 min 3.6 s in 2 moves");
  player.attempt()->move({.from = 0, .to = 3});
  engine.runAll();
  player.tick(1);
  CHECK(player.attempt()->wasWasted(1));
  act("hint");
  CHECK(player.attempt()->hint().front().to == 1);
  CHECK(narrateProgress(stage).text.english().starts_with("34.8 s to go"));
}

TEST_CASE_FIXTURE(PageRig, "an attempt against the clock ends when no lift can help, and no lift may overrun") {
  REQUIRE(player.openLink(kTimedBay + "&minutes=1&mode=exercise"));
  engine.runAll();
  player.tick(1);
  CHECK_FALSE(player.attempt()->reachedGoal());
  player.attempt()->move({.from = 0, .to = 1});
  engine.runAll();
  player.tick(1);
  CHECK(player.attempt()->reachedGoal());
  CHECK(narrateStep(stage).text.english() == "Done: 1 blocker left after 31.2 s. None is better.");
  player.attempt()->move({.from = 0, .to = 1});
  CHECK(player.attempt()->refusal()->rule == "out-of-time");
}

TEST_CASE_FIXTURE(PageRig, "in true time each step takes as long as the crane does") {
  REQUIRE(player.openLink(kTimedBay + "&objective=time"));
  engine.runAll();
  act("speed", "10x");
  CHECK(settingsToShare(player).raw("pace") == "10");
  act("play");
  for (int frame = 0; frame < 474; ++frame) player.tick(0.01);
  CHECK(player.timeline().step() == 2);
  CHECK(player.timeline().moment().fraction == doctest::Approx(0.5));
  act("speed", "2");
  CHECK_FALSE(player.timeline().moment().trueTime);
}

TEST_CASE_FIXTURE(PageRig, "Moves times each lift, and the Crane tab changes the figures") {
  REQUIRE(player.openLink("puzzle=retrieve&start=2,4/5,1&crane=rmg&tab=crane"));
  engine.runAll();
  checkMediaAgree();
  act("handling", "20");
  engine.runAll();
  MoveRows rows(stage);
  CHECK(rows.line(0, 1).english() == "1 leaves from B");
  CHECK(rows.lineCount(1) == 4);
  CHECK(rows.time(1, 3).english() == "24.8 s");
  act("handling", "");
  CHECK_FALSE(player.task().settings().has("handling"));
}

TEST_CASE_FIXTURE(PageRig, "Moves names a block's containers by id and its stacks by label, in departures too") {
  REQUIRE(player.openLink(
      "puzzle=retrieve&bays=2&start=1,3//2/&ids=X1,X3//X2/&labels=P-1/P-2/Q-1/Q-2&across=false&crane=rmg"));
  engine.runAll();
  MoveRows rows(stage);
  CHECK(rows.line(1, 0).english() == "container X3 from P-1 to P-2");
  CHECK(rows.briefLine(1, 0).english() == "X3 from P-1 to P-2");
  CHECK(rows.briefLine(1, 2).english() == "X2 leaves from Q-1");
}

}  // namespace
}  // namespace stackyard
