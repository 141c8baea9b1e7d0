#include "formats/link.hpp"
#include "interface/move_rows.hpp"
#include "interface/presenting.hpp"
#include "puzzles/catalog.hpp"
#include "scenes/thumbnail.hpp"
#include "support/page_rig.hpp"

namespace stackyard {
namespace {

struct ScreenRig : PageRig {
  Page open(std::string_view link, Room room = Room::ample) {
    REQUIRE(player.openLink(link));
    return interface.describe(Medium::canvas, room);
  }

  std::string openTab() { return interface.describe(Medium::canvas).tabs.at(0).value; }

  void drag(int from, int to) {
    const auto centreOf = [this](int stack) {
      stage.draw({0, 0, 800, 450}, palette(false));
      return std::ranges::find(stage.drag().targets(), stack, &Target::stack)->box.centre();
    };
    stage.drag().press(centreOf(from));
    stage.drag().hover(centreOf(from) + Point{0, 20});
    stage.drag().release(centreOf(to));
    player.tick(10);
  }
};

}  // namespace

TEST_CASE_FIXTURE(ScreenRig, "one sentence states the goal and the rule of the task at hand") {
  const auto task = [this](const char* link) { return open(link).task.english(); };
  CHECK(task("") == "Build the tower on peg C, one disc at a time, and never put a disc on a smaller one.");
  CHECK(task("rule=relaxed&pegs=4") ==
        "Build the tower on peg D, one disc at a time, and keep each peg's largest disc at the bottom.");
  CHECK(
      task("start=3/2,1/&goal=2,1/3/&graph=cyclic") ==
      "Arrange the discs as in the goal, one disc at a time along the arrows, and never put a disc on a smaller one.");
  CHECK(task("view=cups").starts_with("Bring them all to place C: only the top cup"));
  CHECK(task("caption=Mine").empty());
  CHECK(task("panels=transport").empty());
  for (const Family* family : families()) {
    const std::string sentence = task(concat("puzzle=", family->name).c_str());
    CHECK(sentence.find('.') + 1 == sentence.size());
  }
}

TEST_CASE_FIXTURE(ScreenRig, "an exercise has its rules and keys on the stage, unless their tab is open") {
  CHECK(open("puzzle=retrieve&mode=exercise").keys.empty());
  CHECK(openTab() == "rules");
  for (const char* more : {"", "&panels=none", "&caption=Homework"}) {
    const Page page = open(concat("puzzle=retrieve&mode=exercise", more), Room::narrow);
    CHECK(page.task.english().starts_with("Let the containers leave"));
    CHECK(page.furtherRules.english().ends_with("only from a stack that holds a due container."));
    CHECK(page.keys.english().starts_with("Keys: two letters"));
  }
}

TEST_CASE_FIXTURE(ScreenRig, "a drag while watching starts playing, where the mode can be switched") {
  open("discs=3&panels=transport");
  drag(0, 2);
  CHECK(player.mode() == Mode::watch);
  open("discs=3");
  drag(0, 0);
  CHECK(player.mode() == Mode::watch);
  drag(0, 1);
  REQUIRE(player.mode() == Mode::play);
  CHECK(position() == "3,2/1/");
  CHECK_FALSE(player.attempt()->assisted());
}

TEST_CASE_FIXTURE(ScreenRig, "playing on from the solver's steps counts as help, and loses no earlier attempt") {
  open("discs=3");
  drag(0, 1);
  act("mode", "watch");
  player.seek(4);
  drag(1, 0);
  CHECK(position() == "1/2/3");
  CHECK((player.timeline().step() == 5 && player.attempt()->assisted()));
  act("undo change");
  act("mode", "play");
  CHECK(position() == "3,2/1/");

  open("discs=64&step=1000000");
  drag(0, 1);
  CHECK(player.mode() == Mode::watch);
  CHECK(player.notice().text.english().starts_with("The solver has gone too far"));
}

TEST_CASE_FIXTURE(ScreenRig, "the groups of tabs keep their place, and each opens on the tab that it had") {
  for (const Family* family : families()) {
    std::vector<std::string> groups;
    const Page page = open(concat("puzzle=", family->name));
    for (const Option& group : page.tabGroups.at(0).options) groups.push_back(group.value);
    CHECK(join(groups, ",") == "task,solution,explore,yourWork");
  }
  open("tab=growth").tabGroups.at(0).run("yourWork");
  CHECK(openTab() == "check");
  interface.describe(Medium::canvas).tabGroups.at(0).run("explore");
  CHECK(openTab() == "growth");
  CHECK(open("panels=moves,graph").tabGroups.empty());
}

TEST_CASE_FIXTURE(ScreenRig, "an instant proof opens on Moves, and an unproven plan on Bounds") {
  open("puzzle=premarshal&start=1,3/2,4/");
  CHECK(openTab() == "moves");
  engine.runAll();
  CHECK((player.solution().status() == Status::optimal && openTab() == "moves"));
  open("puzzle=premarshal&stacks=12&fill=8&seed=1&work=2000");
  engine.runAll();
  CHECK(openTab() == "bounds");
}

TEST_CASE_FIXTURE(ScreenRig, "the gallery is a page that returns to the tab beneath it") {
  open("discs=2&step=1&tab=growth");
  act("gallery");
  CHECK(!interface.describe(Medium::canvas).sheet.empty());
  interface.press(Key::escape);
  CHECK((position() == "2/1/" && openTab() == "growth"));
  act("gallery");
  act("example:hanoi:1");
  CHECK((player.timeline().length() == 43 && openTab() == "growth"));

  CHECK(!open("panels=gallery,settings").sheet.empty());
  act("close sheet");
  CHECK(interface.describe(Medium::canvas).sheet.empty());
}

TEST_CASE("every example has a picture of its own, within its card") {
  constexpr Rect kCard{100, 50, 220, 120};
  std::set<std::vector<double>> pictures;
  for (const Family* family : families()) {
    for (const Example& example : family->examples) {
      CAPTURE(example.link);
      Picture picture(palette(false));
      Thumbnail(readLink(example.link)).draw(picture, kCard);
      std::vector<double> places;
      for (const Picture::Layer& layer : picture.layers()) {
        for (const Shape& shape : layer.shapes) places.push_back(shape.box.left + shape.box.top);
        for (const Label& label : layer.labels) CHECK(kCard.inset(-4).contains(label.at));
      }
      CHECK(places.size() > 5);
      CHECK(pictures.insert(places).second);
    }
  }
}

TEST_CASE_FIXTURE(ScreenRig, "Setup explains the chosen option under its control") {
  const auto under = [this](const char* link, std::string_view id) {
    const std::vector<Block> blocks = open(concat(link, "&tab=settings")).panel;
    const auto row = std::ranges::find_if(
        blocks, [id](const Block& block) { return !block.controls.empty() && block.controls.front().id == id; });
    REQUIRE(row != blocks.end());
    return std::next(row)->text.english();
  };
  CHECK(under("rule=relaxed", "rule") == "Under the relaxed rule the bottom disc of a peg must be its largest.");
  CHECK(under("parallel=disjoint", "parallel").ends_with("share no peg."));
  CHECK(under("puzzle=retrieve&restricted=false", "restricted") == "The crane may lift from any stack.");
}

TEST_CASE_FIXTURE(ScreenRig, "solving offers the next challenge, but not in a figure with a set task") {
  open("discs=1&rule=relaxed&mode=exercise");
  CHECK_FALSE(controls(Medium::text).contains("next challenge"));
  drag(0, 2);
  act("next challenge");
  CHECK((position() == "2,1//" && player.mode() == Mode::play));
  CHECK(player.task().settings().raw("rule") == "relaxed");
  act("undo change");
  CHECK((position() == "//1" && player.mode() == Mode::exercise));

  open("puzzle=premarshal&start=1,2/3/&mode=play");
  drag(0, 2);
  act("next challenge");
  CHECK((player.task().settings().has("seed") && player.mode() == Mode::play));

  open("discs=1&mode=exercise&panels=transport");
  drag(0, 2);
  CHECK_FALSE(controls(Medium::text).contains("next challenge"));
}

TEST_CASE_FIXTURE(ScreenRig, "each move of a parallel step has a line in the list") {
  open("discs=8&parallel=batch");
  MoveRows rows(stage);
  Count lines;
  for (Count row = rows.size() - 1; row > 0; row -= 1) {
    const Step step = player.timeline().plan().step(row - 1);
    REQUIRE(rows.lineCount(row) == std::ssize(step));
    CHECK(rows.line(row, rows.lineCount(row) - 1) == player.puzzle().describe(step.back()));
    lines += step.size();
  }
  CHECK(lines > rows.size());
}

TEST_CASE_FIXTURE(ScreenRig, "presenting doubles a projector's type, obeys a clicker, and outlasts Undo") {
  open("discs=3");
  CHECK(interfaceScale(player, {1280, 720}) == 1);
  CHECK(interfaceScale(player, {1920, 1080}) == 1.25);
  player.change("discs", "4");
  act("present");
  CHECK(interfaceScale(player, {1920, 1080}) == 2);
  CHECK(interfaceScale(player, {360, 640}) == 1);
  act("undo change");
  CHECK(isPresenting(player));
  for (const Key key : {Key::pageDown, Key::pageDown, Key::pageUp}) interface.press(key);
  CHECK(player.timeline().step() == 1);
  interface.press(Key::escape);
  CHECK_FALSE(isPresenting(player));
}

}  // namespace stackyard
