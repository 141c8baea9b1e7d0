#include "stage/drag_controller.hpp"

#include <tuple>

#include "core/random.hpp"
#include "core/simulator.hpp"
#include "core/strings.hpp"
#include "puzzles/catalog.hpp"
#include "stage/narration.hpp"
#include "stage/reading.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

constexpr Rect kArea{0, 0, 800, 450};

struct Rig {
  testing::QueuedEngine engine;
  Player player{engine};
  Stage stage{player};
  DragController& drag = stage.drag();

  void redraw() { stage.draw(kArea, palette(false)); }

  Point centreOf(Item item) {
    redraw();
    return std::ranges::find(drag.targets(), item, &Target::item)->box.centre();
  }

  void type(std::string_view letters) {
    for (const char letter : letters) {
      redraw();
      drag.pressLetter(letter);
    }
  }

  void actAtRandom(Random& random) {
    const Point point = kArea.at(random.below(100) / 100.0, random.below(100) / 100.0);
    const std::array<std::function<void()>, 12> actions{
        [&] { drag.press(point); },
        [&] { drag.release(point); },
        [&] { drag.hover(point); },
        [&] { drag.pressLetter(static_cast<char>('a' + random.below(5))); },
        [&] { drag.moveCursor(random.below(2) * 2 - 1); },
        [&] { drag.pressCursor(); },
        [&] { drag.pressCursor(); },
        [&] { player.attempt()->commit(); },
        [&] { player.attempt()->undo(); },
        [&] { player.stepForward(); },
        [&] { player.attempt()->askForHint(); },
        [&] { player.tick(0.1); }};
    actions[random.below(actions.size())]();
  }
};

}  // namespace

TEST_CASE_FIXTURE(Rig, "a hint that needs a search says so until it comes") {
  player.openLink("pegs=4&discs=6&seed=2&mode=play");
  player.attempt()->askForHint();
  CHECK(narrateStep(stage).text.english().starts_with("Looking for"));
  engine.runAll();
  player.tick(0);
  CHECK(narrateStep(stage).text.english().starts_with("Hint: "));
}

TEST_CASE_FIXTURE(Rig, "a refusal drops the selection and is worded for the picture") {
  player.openLink("discs=3&mode=play&view=cups");
  type("acac");
  CHECK_FALSE(drag.holding());
  CHECK(narrateStep(stage).text.english() ==
        "Cup 2 would drop inside cup 1: a cup can stand only on the table or on a smaller cup.");
}

TEST_CASE_FIXTURE(Rig, "a refusal gives way to the next try") {
  player.openLink("discs=3&mode=play");
  type("acac");
  REQUIRE(narrateStep(stage).tone == Tone::bad);
  type("a");
  CHECK(narrateStep(stage).text.english() == "Now choose where it goes");
}

TEST_CASE_FIXTURE(Rig, "a wasted move can be shown even where the next is illegal") {
  player.openLink("discs=4");
  player.checker().check("A B\nA C\nB A\nB C\n", "");
  engine.runAll();
  player.checker().accept("wasted");
  CHECK(narrateStep(stage).text.english() == "Move 3 will be wasted: disc 1 from B to A");
  player.checker().accept("illegal");
  CHECK(narrateStep(stage).text.english().starts_with("Move 4 is illegal"));
}

TEST_CASE_FIXTURE(Rig, "a program's output is checked even while the Check tab is closed") {
  CHECK(readingOf(player, "Discs?\nMove disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from C to B\n") ==
        Reading::moves);
  CHECK(readingOf(player, "digraph {\na -> b\nb -> c\nc -> d\n}") == Reading::puzzle);
  CHECK(readingOf(player, "3 3\n2 1 3\n0\n1 2\n") == Reading::puzzle);
  CHECK(readingOf(player, "stack,tier,priority,note\n1,1,1,go to Oslo\n1,2,2,go to Riga\n2,1,3,go to Hull\n") ==
        Reading::puzzle);
}

TEST_CASE_FIXTURE(Rig, "any circle can be grabbed, and the illegal try is counted") {
  player.openLink("discs=3&mode=play&view=circles");
  drag.press(centreOf(3));
  drag.release(kArea.at(0.8, 0.5));
  CHECK(narrateStep(stage).text.english() == "Circle 3 can't move: only the largest circle of a square may leave it.");
  CHECK(player.attempt()->refusals() == 1);
}

TEST_CASE_FIXTURE(Rig, "a picture that can't show the rule says why") {
  player.openLink("rule=relaxed&view=cups");
  CHECK(stage.whyViewIsUnfit().english().contains("more than one order"));
}

TEST_CASE_FIXTURE(Rig, "nothing of the last puzzle can be picked up before the next is drawn") {
  player.openLink("discs=5&mode=play&view=circles");
  const Point largest = centreOf(5);
  player.openLink("puzzle=retrieve&start=1,2/&mode=play");
  stage.scene();
  drag.press(largest);
  CHECK_FALSE(drag.holding());
}

TEST_CASE_FIXTURE(Rig, "what was picked up in the editor isn't carried into the attempt") {
  player.openLink("discs=3&mode=play");
  player.setEditing(Side::goal);
  type("c");
  REQUIRE(drag.marks().held);
  player.setEditing(std::nullopt);
  CHECK_FALSE(drag.marks().held);
}

TEST_CASE_FIXTURE(Rig, "a swap is composed and then committed") {
  player.openLink("start=1/2/&parallel=simultaneous&mode=play");
  type("abba");
  CHECK(player.timeline().step() == 0);
  player.attempt()->commit();
  CHECK(writePosition(player.puzzle(), player.timeline().position()) == "2/1/");
}

TEST_CASE_FIXTURE(Rig, "a disc that is still landing, or flying back, can be moved on") {
  for (const std::string_view view : {"towers", "cups", "circles"}) {
    CAPTURE(view);
    player.openLink(concat("start=3,1/2/&mode=play&view=", view));
    type("abbc");
    CHECK(writePosition(player.puzzle(), player.timeline().position()) == "3/2/1");
    player.attempt()->undo();
    type("ba");
    CHECK(writePosition(player.puzzle(), player.timeline().position()) == "3,1/2/");
    player.load({});
  }
}

TEST_CASE_FIXTURE(Rig, "in every view, the hand reaches the same things during a step or its undoing as afterwards") {
  const auto reachable = [&] {
    redraw();
    std::vector<std::tuple<int, Item, double, double>> all;
    for (const Target& target : drag.targets())
      all.emplace_back(target.stack, target.item, target.box.left, target.box.top);
    return all;
  };
  for (const Family* family : families()) {
    for (const std::string& view : choicesOf(viewSetting(*family))) {
      CAPTURE(view);
      REQUIRE(player.load({{"puzzle", family->name}, {"view", view}, {"mode", "play"}, {"work", "20000"}}));
      engine.runAll();
      const auto atStart = reachable();
      const Step first = player.puzzle().legalSteps(player.puzzle().start(), 1).at(0);
      player.attempt()->move(first.at(0), 0.5);
      REQUIRE(player.moment().moving());
      const auto onTheWay = reachable();
      player.seek(1);
      CHECK((onTheWay == reachable()));
      player.attempt()->undo();
      CHECK((atStart == reachable()));
      player.load({});
      engine.runAll();
    }
  }
}

TEST_CASE_FIXTURE(Rig, "dragging in the editor changes the start") {
  player.openLink("discs=3");
  player.setEditing(Side::start);
  type("ab");
  CHECK(writePosition(player.puzzle(), player.puzzle().start()) == "3,2/1/");
  CHECK(player.editing() == Side::start);
}

TEST_CASE_FIXTURE(Rig, "a storm of input leaves a legal position in every view of every puzzle") {
  Random random(7);
  for (const Family* family : families()) {
    for (const std::string& view : choicesOf(viewSetting(*family))) {
      CAPTURE(view);
      REQUIRE(player.load({{"puzzle", family->name}, {"view", view}, {"mode", "play"}, {"work", "20000"}}));
      engine.runAll();
      for (int turn = 0; turn < 600; ++turn) {
        redraw();
        actAtRandom(random);
      }
      const Timeline& timeline = player.timeline();
      Position position = player.puzzle().start();
      for (Count index = 0; index < timeline.step(); index += 1) {
        Step step = timeline.plan().step(index);
        REQUIRE_FALSE(takeStep(player.puzzle(), position, step));
      }
      CHECK(position == timeline.position());
      CHECK_FALSE(player.attempt()->tries().empty());
      player.load({});
      engine.runAll();
    }
  }
}

TEST_CASE_FIXTURE(Rig, "every example of the gallery opens without complaint") {
  for (const Family* family : families()) {
    for (const Example& example : family->examples) {
      CAPTURE(example.link);
      player.load({});
      player.openExample(example);
      CHECK(player.notice().text.empty());
      CHECK(&player.puzzle().family() == family);
      CHECK(stage.whyViewIsUnfit().empty());
    }
  }
}

}  // namespace stackyard
