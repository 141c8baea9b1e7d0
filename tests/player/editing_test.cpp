#include "formats/link.hpp"
#include "player/player.hpp"
#include "puzzles/catalog.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

struct EditRig {
  testing::QueuedEngine engine{200'000};
  Player player{engine};

  void open(const std::string& link) { REQUIRE(player.openLink(link)); }
  void paste(const std::string& text) {
    player.files().open(text);
    engine.runAll();
  }
  void undo() { REQUIRE(player.restore(player.history().previous().value())); }
  [[nodiscard]] std::string value(std::string_view name) const {
    return std::string(player.task().effectiveSettings().raw(name));
  }
  [[nodiscard]] std::string notice() const { return player.notice().text.english(); }
  [[nodiscard]] std::string task() const { return writeFragment(settingsOf(player.task())); }
  [[nodiscard]] static std::string taskOf(const std::string& link) {
    return writeFragment(settingsOf(*openPuzzle(readLink(link))));
  }
};

const std::string kNamedBay =
    "puzzle=premarshal&start=9,2/7,1,6/3,8,4/2,7,5&tiers=4&ids=a,b/c,d,e/f,g,h/i,j,k&labels=N/E/S/W";
const std::string kOwnYard = "puzzle=shunt&start=coal,oil/wood/milk&goal=oil,coal/*/*";
const std::string kOwnPile = "puzzle=pile&start=Column A,beam/deck&goal=Column A,deck/beam";

}  // namespace

TEST_CASE_FIXTURE(EditRig, "a changed priority leaves the bay's height, ids and labels") {
  open(kNamedBay);
  REQUIRE(player.change("start", "9,2/7,1,6/3,8,4/2,7,8"));
  CHECK(task() == taskOf(kNamedBay + "&start=9,2/7,1,6/3,8,4/2,7,8"));
  CHECK(notice().empty());
  engine.runAll();
  CHECK(player.solution().plan->length() == 9);
  CHECK(player.solution().status() == Status::optimal);
}

TEST_CASE_FIXTURE(EditRig, "ids, labels and zones follow their containers and stacks, and what goes is named") {
  open(kNamedBay + "&zones=*/1-9/*/2-7");
  const std::string before = task();
  REQUIRE(player.change("start", "9,2,5/7,1,6/3,8,4/2,7"));
  CHECK(value("ids") == "a,b,k/c,d,e/f,g,h/i,j");
  CHECK(notice().empty());
  undo();
  REQUIRE(player.change("start", "9,2/3,8,4/2,7,5"));
  CHECK(task() ==
        taskOf("puzzle=premarshal&start=9,2/3,8,4/2,7,5&tiers=4&ids=a,b/f,g,h/i,j,k&labels=N/S/W&zones=*/*/2-7"));
  for (const char* lost : {"\"E\"", "\"1-9\"", R"("c", "d" and "e")", "Undo"}) CHECK(notice().contains(lost));
  undo();
  REQUIRE(player.change("start", "9,2,11/7,1,6/3,8,4/2,7,5"));
  CHECK(value("ids") == "a,b,A3/c,d,e/f,g,h/i,j,k");
  CHECK(notice().contains("A3"));
  undo();
  REQUIRE(player.change("stacks", "5"));
  CHECK(value("zones") == "*/1-9/*/2-7/*");
  REQUIRE(player.change("stacks", "4"));
  CHECK(task() == before);
  CHECK_FALSE(player.change("stacks", "3"));
  CHECK_FALSE(player.change("fill", "2"));
  CHECK(task() == before);
  REQUIRE(player.change("seed", "1"));
  CHECK(value("labels") == "N/E/S/W");
  CHECK(value("tiers") == "4");
  CHECK(notice().starts_with("The ids were removed with their containers. The zones were removed"));
}

TEST_CASE_FIXTURE(EditRig, "a bay's goal follows a new priority, and waits for a new container") {
  open("puzzle=premarshal&start=3,2/1/&goal=/3/2,1");
  REQUIRE(player.change("start", "3,7/1/"));
  CHECK(value("goal") == "/3/7,1");
  CHECK_FALSE(player.change("start", "3,7,4/1/"));
  CHECK(notice().contains("priority 4"));
  REQUIRE(player.change("goal", "4/3/7,1"));
  CHECK(task() == taskOf("puzzle=premarshal&start=3,7,4/1/&tiers=4&goal=4/3/7,1"));
  REQUIRE(player.change("zones", "*/*/1-3"));
  CHECK(notice().starts_with("The zones replace the exact goal."));
}

TEST_CASE_FIXTURE(EditRig, "a start that is too tall waits for the height limit") {
  open("puzzle=retrieve&start=1,2/3/&tiers=2");
  CHECK_FALSE(player.change("start", "1,2,3//"));
  REQUIRE(player.change("tiers", "3"));
  CHECK(task() == taskOf("puzzle=retrieve&start=1,2,3//&tiers=3"));
  CHECK(player.draft().empty());
}

TEST_CASE_FIXTURE(EditRig, "a typo in a pile's goal is named and changes nothing") {
  open(kOwnPile);
  CHECK_FALSE(player.change("goal", "column A,deck/beam"));
  CHECK(
      notice().contains(R"("Column A" is missing from the final pile, and "column A" is missing from the start pile)"));
  CHECK(task() == taskOf(kOwnPile));
  // Another edit takes effect, and the draft stays.
  REQUIRE(player.change("places", "2"));
  CHECK(player.draft() == Settings{{"goal", "column A,deck/beam"}});
  player.discardDraft();
  CHECK(notice().empty());
  CHECK(task() == taskOf(kOwnPile + "&places=2"));
}

TEST_CASE_FIXTURE(EditRig, "fewer elements or wagons never cost a part that is in use") {
  for (const auto& [link, name] :
       Settings{{kOwnPile, "elements"}, {"puzzle=shunt&start=a/b/c&goal=c,b,a/*/*", "wagons"}}) {
    open(link);
    const std::string before = value("start");
    CHECK_FALSE(player.change(name, "2"));
    CHECK(task() == taskOf(link));
    REQUIRE(player.change(name, "4"));
    CHECK(value(name) == "4");
    REQUIRE(player.change(name, "3"));
    CHECK(value("start") == before);
  }
  open(kOwnYard);
  REQUIRE(player.change("wagons", "3"));
  CHECK(notice().starts_with("Removed from the yard: \"milk\"."));
}

TEST_CASE_FIXTURE(EditRig, "other rules leave a random start and goal as they are") {
  for (const auto& [link, change] : Settings{{"discs=7&seed=2", "rule=relaxed"},
                                             {"discs=6&seed=2", "rule=bottleneck"},
                                             {"puzzle=shunt&seed=3", "headshunt=4"},
                                             {"puzzle=shunt&seed=4", "sidings=6,3,4"},
                                             {"puzzle=pile&seed=3", "places=5"}}) {
    open(link);
    const std::string before = value("start") + " " + value("goal");
    REQUIRE(player.revise(readLink(change)));
    CHECK(value("start") + " " + value("goal") == before);
    CHECK(notice().empty());
  }
  open("seed=2");
  player.change("graph", "cyclic");
  CHECK(task() == taskOf("seed=2&graph=cyclic"));
  open("rule=relaxed&start=3,1,2//");
  player.change("rule", "classic");
  CHECK(notice().starts_with("Discs of the start were restacked"));
  open("method=three-pegs&pegs=4");
  player.change("discs", "4");
  CHECK(notice().starts_with("The setting method no longer pins the plan."));
  open("puzzle=premarshal");
  player.change("stacks", "4");
  CHECK(notice().starts_with("This is another random task"));
}

TEST_CASE_FIXTURE(EditRig, "a yard keeps its wagons through other sidings, and gets new ones through a draft") {
  open(kOwnYard);
  REQUIRE(player.change("sidings", "5,3,3,2"));
  CHECK(value("start") + " " + value("goal") == "coal,oil/wood/milk/ oil,coal/*/*/*");
  undo();
  CHECK_FALSE(player.change("sidings", "3,3"));
  CHECK_FALSE(player.change("start", "tea,rice/salt"));
  CHECK(task() == taskOf(kOwnYard));
  CHECK_FALSE(player.history().previous());
  REQUIRE(player.change("goal", "salt,tea/*"));
  CHECK(task() == taskOf("puzzle=shunt&sidings=3,3&start=tea,rice/salt&goal=salt,tea/*"));
  CHECK(notice().empty());
  undo();
  CHECK(task() == taskOf(kOwnYard));
}

TEST_CASE_FIXTURE(EditRig, "a tower's own goal waits for a start with other discs") {
  open("rule=relaxed&start=3/2/1&goal=1/2/3");
  CHECK_FALSE(player.change("start", "2/1/"));
  CHECK(notice().starts_with("The start has 2 discs, but the goal has 3."));
  REQUIRE(player.change("goal", "1//2"));
  CHECK(task() == taskOf("rule=relaxed&start=2/1/&goal=1//2"));
}

TEST_CASE_FIXTURE(EditRig, "pasted positions are an edit of the puzzle on screen") {
  open("puzzle=retrieve&restricted=false&tiers=4");
  paste("3,2,1/5,4/6");
  CHECK(task() == taskOf("puzzle=retrieve&restricted=false&tiers=4&start=3,2,1/5,4/6"));
  paste(R"({"start": [[1, 2], []]})");
  CHECK(task() == taskOf("puzzle=retrieve&restricted=false&tiers=4&start=1,2/"));

  open("rule=relaxed");
  paste("start: 3,1,2//\ngoal: /3,2,1/");
  CHECK(task() == taskOf("rule=relaxed&start=3,1,2//&goal=/3,2,1/"));
  paste("start: a,b\ngoal: b,a");
  CHECK(player.task().family().name == "pile");

  paste("start: left,beam,deck/right");
  CHECK(player.files().failure().empty());
  CHECK(player.draft() == Settings{{"start", "left,beam,deck/right"}});
  CHECK(player.page().raw("tab") == "settings");
  paste("digraph Gf { beam -> left; beam -> right; deck -> beam }");
  CHECK(value("start") == "left,beam,deck/right");

  open("puzzle=shunt&headshunt=2");
  paste("start: a,b/c/\ngoal: b,a//c");
  CHECK(task() == taskOf("puzzle=shunt&headshunt=2&start=a,b/c/&goal=b,a//c"));
}

TEST_CASE_FIXTURE(EditRig, "a pasted bay takes over the rules on screen, and a link doesn't") {
  open("puzzle=retrieve&restricted=false&start=1,2/3&ids=a,b/c&tiers=3");
  paste("3 4\n2 1 3\n2 2 4\n0\n");
  CHECK(task() == taskOf("puzzle=retrieve&restricted=false&start=1,3/2,4/&tiers=3"));
  CHECK(notice().contains("stays at 3"));
  paste("2 4\n4 1 3 2 4\n0\n");
  CHECK(value("tiers") == "6");
  CHECK(notice().contains("earlier height limit of 3"));
  paste("#v=1&puzzle=retrieve&start=1,2/");
  CHECK(value("restricted") == "true");
  paste("#v=1&start=2,1//");
  CHECK(player.task().family().name == "hanoi");

  open(kNamedBay + "&zones=*/*/*/1");
  paste("3 4\n2 1 3\n2 2 4\n0\n");
  CHECK(notice().contains("Not kept, since the start has changed: Zones."));
}

TEST_CASE_FIXTURE(EditRig, "unrestricted retrieval outlasts a visit to pre-marshalling") {
  open("puzzle=retrieve&restricted=false");
  player.change("puzzle", "premarshal");
  player.change("seed", "5");
  player.change("puzzle", "retrieve");
  CHECK(task() == taskOf("puzzle=retrieve&restricted=false&seed=5"));
}

TEST_CASE_FIXTURE(EditRig, "an own bay is there after a round through other puzzles") {
  open(kNamedBay);
  for (const char* puzzle : {"hanoi", "retrieve", "pile", "premarshal"}) player.change("puzzle", puzzle);
  CHECK(task() == taskOf(kNamedBay));
}

TEST_CASE_FIXTURE(EditRig, "an error goes with the next valid input, and the same value again keeps the attempt") {
  open("discs=3&mode=play");
  player.attempt()->move({.from = 0, .to = 2});
  for (const auto& [name, good] : Settings{{"time", "3"}, {"step", "1"}, {"discs", "3"}, {"start", "3,2,1//"}}) {
    CHECK_FALSE(player.change(name, "x"));
    CHECK_FALSE(notice().empty());
    CHECK(player.change(name, good));
    CHECK(notice().empty());
  }
  CHECK(player.draft().empty());
  CHECK(player.timeline().step() == 1);
}

TEST_CASE_FIXTURE(EditRig, "numbers without commas get a word about commas in every puzzle") {
  for (const Family* family : families()) {
    open(concat("puzzle=", family->name));
    CHECK_FALSE(player.change("start", "3 2 1 / /"));
    CHECK(notice().starts_with(R"(In start, "3 2 1" needs commas: write "3,2,1".)"));
  }
}

}  // namespace stackyard
