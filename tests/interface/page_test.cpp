#include <map>
#include <set>

#include "core/common_settings.hpp"
#include "interface/mirror.hpp"
#include "puzzles/catalog.hpp"
#include "support/page_rig.hpp"

namespace stackyard {

TEST_CASE_FIXTURE(PageRig, "every puzzle, mode and tab offers the same controls on the canvas and as text") {
  std::set<std::string> tabsSeen;
  for (const Family* family : families()) {
    for (const char* mode : {"watch", "play", "exercise"}) {
      REQUIRE(player.load({{"puzzle", family->name}, {"mode", mode}}));
      engine.runAll();
      const Page page = interface.describe(Medium::canvas);
      for (const Option& tab : page.tabs.at(0).options) {
        CAPTURE(concat(family->name, " ", mode, " ", tab.value));
        tabsSeen.insert(tab.value);
        act("tab", tab.value);
        checkMediaAgree();
        CHECK(!describeMirror(interface)["panel"].items().empty());
      }
    }
  }
  // All but the gallery and none.
  CHECK(tabsSeen.size() + 2 == choicesOf(setting::kTab).size());
  player.openLink("tab=gallery");
  checkMediaAgree();
  player.openLink("present=true");
  checkMediaAgree();

  player.openLink("discs=2&mode=experiment");
  for (int page = 0; page < 6; ++page) {
    checkMediaAgree();
    act("advance");
  }
  checkMediaAgree();
  act("save results");
  engine.runAll();
  CHECK(host.saved().starts_with("stackyard_experiment"));
  act("delete");
  checkMediaAgree();
  act("delete for good");
  act("to setup");
  checkMediaAgree();
}

TEST_CASE_FIXTURE(PageRig, "the tabs stand in their own order, and each can be asked for by its file's name") {
  std::vector<std::string> names;
  for (const auto& panel : makePanels()) {
    const std::string& name = names.emplace_back(panel->traits().name);
    REQUIRE(player.load({{"panels", name}, {"tab", name}, {"pegs", "4"}, {"seed", "1"}}));
    CHECK(interface.describe(Medium::canvas).tabs.at(0).value == name);
  }
  CHECK(join(names, ",").starts_with("rules,settings,moves,"));
}

TEST_CASE_FIXTURE(PageRig, "an exercise offers only moving, until it is solved") {
  player.openLink("discs=3");
  player.visitLink("discs=1&mode=exercise&tab=settings");
  const std::map<std::string, bool> offered{{"share", true},    {"present", true}, {"tab", true},   {"pick", true},
                                            {"target", true},   {"move", true},    {"undo", false}, {"redo", false},
                                            {"restart", false}, {"language", true}};
  CHECK(controls(Medium::text) == offered);
  CHECK(interface.describe(Medium::canvas).standing.text.empty());
  for (const char* hidden : {"hint", "finish", "undo change", "scramble"}) interface.act(hidden, "");
  CHECK((player.mode() == Mode::exercise && !player.attempt()->assisted()));

  act("target", "2");
  act("move");
  CHECK(position() == "//1");
  CHECK(controls(Medium::text).contains("scramble"));
  CHECK(interface.describe(Medium::canvas).standing.text.english().starts_with("Shortest possible"));
}

TEST_CASE_FIXTURE(PageRig, "the controls change the task, and undo brings it back") {
  player.openLink("discs=2&tab=settings");
  CHECK_FALSE(controls(Medium::text).contains("undo change"));
  act("forward");
  act("discs", "3");
  act("step", "4");
  CHECK(position() == "/2,1/3");
  act("undo change");
  CHECK(position() == "2/1/");
  CHECK_FALSE(controls(Medium::text).at("undo change"));
  act("redo change");
  CHECK(position() == "/2,1/3");
}

TEST_CASE_FIXTURE(PageRig, "Scramble gives another task, and moves no row of Setup") {
  const auto rows = [this] {
    std::vector<std::string> ids;
    for (const Block& block : interface.describe(Medium::canvas).panel) {
      for (const Control& control : block.controls) ids.push_back(control.id);
    }
    if (ids.back() == "time") ids.pop_back();
    return ids;
  };
  for (const char* link :
       {"pegs=4", "puzzle=premarshal&start=1,2/3,4/", "puzzle=retrieve", "puzzle=pile", "puzzle=shunt"}) {
    CAPTURE(link);
    player.openLink(concat(link, "&tab=settings"));
    engine.runAll();
    const auto before = rows();
    act("scramble");
    CHECK(player.task().settings().has("seed"));
    CHECK(rows() == before);
  }
  player.openLink("seed=1&tab=settings");
  player.change("rule", "relaxed");
  player.change("rule", "classic");
  const Position start = player.task().start();
  act("scramble");
  CHECK(player.task().start() != start);
}

}  // namespace stackyard
