#include "player/player.hpp"

#include "formats/link.hpp"
#include "player/linking.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

struct Rig {
  testing::QueuedEngine engine;
  Player player{engine};

  [[nodiscard]] std::string position() const { return writePosition(player.puzzle(), player.timeline().position()); }
  [[nodiscard]] std::string fragment() const { return writeFragment(settingsToShare(player)); }
  void move(int from, int to) { player.attempt()->move({.from = from, .to = to}); }
};

constexpr const char* kSmallBay = "puzzle=premarshal&start=4,9,2/7,1,6/3,8,5/&tiers=4";

}  // namespace

TEST_CASE_FIXTURE(Rig, "a link restores the puzzle and the step") {
  REQUIRE(player.openLink("#rule=relaxed&discs=7&step=21"));
  CHECK(position() == "7/6,4,2,1,3,5/");
  CHECK(fragment().ends_with("step=21"));
}

TEST_CASE_FIXTURE(Rig, "bad input leaves the puzzle in place and names the setting") {
  player.openLink("discs=4&step=3");
  for (const char* link : {"discs=many", "discs=1001", "rule=loose", "step=-1", "view=bay", "v=9"}) {
    CAPTURE(link);
    CHECK_FALSE(player.openLink(link));
    CHECK(player.notice().text.english().contains(split(link, '=').front()));
    CHECK(position() == "4,3//2,1");
  }
}

TEST_CASE_FIXTURE(Rig, "a bay goes along to the other container puzzle, and any task is there on coming back") {
  const std::string bay = "start=2,3/1/&tiers=3&ids=b,c/a/";
  player.openLink("puzzle=premarshal&" + bay + "&goal=/1/3,2");
  const Settings own = player.task().settings();
  player.change("puzzle", "retrieve");
  CHECK(player.task().settings() == readLink(bay));
  player.change("puzzle", "premarshal");
  CHECK(player.task().settings() == own);

  player.change("puzzle", "shunt");
  player.change("puzzle", "premarshal");
  CHECK(player.task().settings() == own);

  player.change("puzzle", "retrieve");
  player.change("start", "1,2/");
  player.change("puzzle", "premarshal");
  CHECK(player.task().settings() == readLink("start=1,2/&tiers=3&ids=a,b/"));
  CHECK(player.notice().text.english().starts_with("Not kept, since the start has changed: Goal."));
}

TEST_CASE_FIXTURE(Rig, "an attempt waits while its player watches, but not past another puzzle or an exercise") {
  player.openLink("discs=3&mode=play");
  move(0, 1);
  move(0, 2);
  player.attempt()->undo();
  player.change("mode", "watch");
  CHECK(position() == "3,2,1//");
  player.seek(5);
  player.change("mode", "play");
  CHECK(position() == "3,2/1/");
  CHECK(player.timeline().length() == 2);

  for (const auto& [name, value] : Settings{{"mode", "exercise"}, {"discs", "4"}}) {
    move(0, 2);
    player.change("mode", "watch");
    player.change(name, value);
    player.change("mode", "play");
    CHECK(player.timeline().length() == 0);
  }
}

TEST_CASE_FIXTURE(Rig, "the step never waits for the animation") {
  player.openLink("discs=3");
  player.stepForward();
  CHECK(position() == "3,2//1");
  CHECK(player.moment().moving());
  player.stepBack();
  CHECK(position() == "3,2,1//");
  player.tick(5);
  CHECK_FALSE(player.timeline().running());
}

TEST_CASE_FIXTURE(Rig, "any plan plays in ten seconds at the speed whole") {
  for (const char* link : {"discs=3", "discs=64", "discs=1000&graph=linear"}) {
    CAPTURE(link);
    player.openLink(concat(link, "&speed=whole&autoplay"));
    for (int frame = 0; frame < 99; ++frame) player.tick(0.1);
    CHECK(player.timeline().playing());
    player.tick(0.2);
    CHECK(player.timeline().atEnd());
    CHECK_FALSE(player.timeline().playing());
  }
}

TEST_CASE_FIXTURE(Rig, "autoplay goes on from a link's step, and leaves the last one in sight") {
  for (const char* link : {"discs=2", "puzzle=premarshal&start=3,1/4,2/&zones=1-2/3-4/*&plan=3.3.FCB"}) {
    player.openLink(concat(link, "&step=2&autoplay"));
    CHECK(player.timeline().playing());
    CHECK(player.timeline().step() == 2);
    player.openLink(concat(link, "&step=3&autoplay"));
    CHECK_FALSE(player.timeline().playing());
    CHECK(player.timeline().step() == 3);
  }
}

TEST_CASE_FIXTURE(Rig, "a link's step waits for the search, and a stale result is never shown") {
  player.openLink("pegs=4&discs=7&seed=1");
  player.openLink(concat(kSmallBay, "&step=2"));
  CHECK(player.search().running());
  engine.runAll();
  CHECK(player.puzzle().family().name == "premarshal");
  CHECK(player.solution().status() == Status::optimal);
  CHECK(player.timeline().step() == 2);
}

TEST_CASE_FIXTURE(Rig, "a link's plan shows at once and is proven afresh") {
  player.openLink("pegs=4&discs=8&seed=1");
  engine.runAll();
  const Count length = player.timeline().length();
  player.openLink(fragment());
  CHECK(player.timeline().length() == length);
  CHECK(player.solution().status() == Status::feasible);
  engine.runAll();
  CHECK(player.solution().status() == Status::optimal);
}

TEST_CASE_FIXTURE(Rig, "a dead worker leaves the best plan and a message") {
  player.openLink("pegs=4&discs=8&seed=1");
  engine.killNext();
  CHECK(player.solution().status() == Status::feasible);
  CHECK(player.notice().text.english().contains("The worker died."));
}

TEST_CASE_FIXTURE(Rig, "an attempt refuses, marks waste, undoes and travels in a link") {
  player.openLink("discs=3&mode=play");
  move(0, 1);
  CHECK(player.attempt()->wasWasted(1));
  move(0, 1);
  CHECK(player.attempt()->refusal().value().rule == "too-large");
  player.attempt()->undo();
  move(0, 2);
  CHECK_FALSE(player.attempt()->wasWasted(1));
  player.openLink(fragment());
  CHECK(position() == "3,2//1");
  CHECK(player.timeline().length() == 1);
}

TEST_CASE_FIXTURE(Rig, "finishing from here is lazy at 64 discs") {
  player.openLink("discs=64&mode=play");
  move(0, 2);
  player.attempt()->askToFinish();
  CHECK(player.timeline().length() == Count(1) << 64);
  player.seek(player.timeline().length());
  CHECK(player.puzzle().isGoal(player.timeline().position()));
}

TEST_CASE_FIXTURE(Rig, "hints lead every puzzle to its goal in the fewest steps") {
  for (const char* link : {"discs=4&parallel=simultaneous", "pegs=4&discs=5&seed=2", kSmallBay,
                           "puzzle=retrieve&start=1,3,2/4,6,5/&tiers=4", "puzzle=pile&start=a,b,c&goal=a,b,c",
                           "puzzle=shunt&sidings=3,2,2&headshunt=2&start=4,3/2,1/5&goal=4,1,2/*/*"}) {
    CAPTURE(link);
    REQUIRE(player.openLink(concat(link, "&mode=play")));
    engine.runAll();
    Attempt& attempt = *player.attempt();
    for (Count left = player.solution().plan->length(); left > 0; left -= 1) {
      attempt.askForHint();
      engine.runAll();
      player.tick(0);
      for (const Move& hinted : Step(attempt.hint())) attempt.move(hinted);
      attempt.commit();
    }
    CHECK(attempt.steps().reachesGoal());
  }
}

TEST_CASE_FIXTURE(Rig, "a file with one pile replaces that side of the task") {
  player.openLink("puzzle=pile&start=a,b&goal=b,a");
  player.files().open("digraph Gf { b -> a }");
  engine.runAll();
  CHECK(player.task().settings().raw("start") == "a,b");
  CHECK(player.task().settings().raw("goal") == "a,b");
}

TEST_CASE_FIXTURE(Rig, "an exercise gives help only once it is solved") {
  player.openLink("discs=1&mode=exercise");
  CHECK_FALSE(player.helpAllowed());
  move(0, 2);
  CHECK(player.helpAllowed());
}

}  // namespace stackyard
