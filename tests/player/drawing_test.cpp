#include "formats/link.hpp"
#include "player/linking.hpp"
#include "player/player.hpp"
#include "puzzles/assignment.hpp"
#include "puzzles/catalog.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

struct DrawingRig {
  testing::QueuedEngine engine;
  Player player{engine};

  void settle() {
    engine.runAll();
    player.tick(0);
  }
  [[nodiscard]] Count optimum() const { return player.search().solution().lowerBound; }
};

}  // namespace

TEST_CASE_FIXTURE(DrawingRig, "difficulty is a setting like any other") {
  REQUIRE(player.change("difficulty", "20..22"));
  CHECK(player.awaitsDraw());
  settle();
  CHECK((optimum() >= 20 && optimum() <= 22));
  const Settings first = settingsOf(player.task());
  CHECK(first == settingsOf(*openPuzzle(withTaskDrawn(readLink("difficulty=20..22")))));
  CHECK(!settingsToShare(player).has("difficulty"));

  SUBCASE("another seed keeps to the range, and Undo goes back in one step") {
    player.change("seed", "5");
    settle();
    CHECK((optimum() >= 20 && optimum() <= 22 && settingsOf(player.task()) != first));
    player.restore(*player.history().previous());
    CHECK(settingsOf(player.task()) == first);
  }
  SUBCASE("so does another size") {
    player.change("discs", "6");
    settle();
    CHECK(settingsOf(player.task()).raw("discs") == "6");
    CHECK((optimum() >= 20 && optimum() <= 22));
    player.openLink("puzzle=premarshal&stacks=4&difficulty=6");
    settle();
    player.change("stacks", "5");
    settle();
    CHECK(player.task().start().size() == 5);
    CHECK(optimum() == 6);
  }
  SUBCASE("the address brings back the same task") {
    player.load(settingsToResume(player));
    settle();
    CHECK(settingsOf(player.task()) == first);
    CHECK(player.draw().request.raw("difficulty") == "20..22");
  }
  SUBCASE("a malformed range or a failed draw leaves the task") {
    CHECK(!player.change("difficulty", "hard"));
    REQUIRE(player.change("difficulty", "3..4"));
    engine.killNext();
    CHECK(player.notice().tone == Tone::bad);
    CHECK(settingsOf(player.task()) == first);
  }
  SUBCASE("a draw that another load overtakes is dropped") {
    player.change("seed", "5");
    player.openLink("discs=2");
    settle();
    CHECK(optimum() == 3);
  }
}

TEST_CASE_FIXTURE(DrawingRig, "an assignment gives no help, even once a task is solved") {
  REQUIRE(player.openLink("start=1//&goal=//1&tasks=1&learner=ana&plan=1.3.C&step=1"));
  settle();
  CHECK(player.attempt()->reachedGoal());
  CHECK(!player.helpAllowed());
  CHECK(!player.change("mode", "watch"));
  CHECK(!player.change("discs", "2"));
  CHECK(settingsToShare(player).raw("learner") == "ana");
  CHECK(settingsToShare(player).raw("plan") == "1.3.C");
}

}  // namespace stackyard
