#include "checks.hpp"

namespace stackyard::hanoi {
namespace {

Refusal refusalOf(const char* task, Step step) {
  const auto puzzle = open(task);
  Position position = puzzle->start();
  const auto refusal = takeStep(*puzzle, position, step);
  REQUIRE(refusal);
  CHECK(position == puzzle->start());
  return *refusal;
}

std::string errorOf(const std::string& task) {
  return testing::errorOf([&task] { open(task); });
}

std::string changed(const char* task, const char* name, const char* value) {
  const Settings settings = open(task)->withSettings({{name, value}}).settings;
  CHECK(openPuzzle(settings)->settings() == settings);
  return linkOf(settings);
}

std::string dragged(const char* task, const Edit& edit) { return linkOf(open(task)->withEdit(edit).settings); }

}  // namespace

TEST_CASE("a refusal names the rule and leaves the position alone") {
  CHECK(refusalOf("discs=3", {{1, 2}}).rule == "empty-stack");
  CHECK(refusalOf("discs=3", {{0, 0}}).rule == "same-stack");
  CHECK(refusalOf("discs=3", {{.from = 0}}).rule == "incomplete");
  CHECK(refusalOf("discs=3", {{.to = 1, .item = 9}}).rule == "incomplete");
  CHECK(refusalOf("graph=cyclic", {{0, 2}}).rule == "no-arc");

  const Refusal buried = refusalOf("discs=3", {{.to = 1, .item = 3}});
  CHECK(buried.rule == "not-on-top");
  CHECK(buried.obstacle == 1);
  CHECK(refusalOf("start=3,2/1/", {{0, 1}}).rule == "too-large");
  CHECK(refusalOf("rule=relaxed&start=4/3,1,2/", {{0, 1}}).obstacle == 3);
  CHECK(refusalOf("rule=bottleneck&start=3/4,1,2/", {{0, 1}}).obstacle == 1);

  CHECK(refusalOf("parallel=disjoint&start=1/2//", {{0, 2}, {1, 0}}).rule == "shared-peg");
  CHECK(refusalOf("parallel=simultaneous&start=2,1//", {{0, 1}, {0, 2}}).rule == "two-lifted");
  CHECK(refusalOf("parallel=simultaneous&start=2/1/", {{0, 2}, {1, 2}}).rule == "two-landed");
  CHECK(refusalOf("parallel=simultaneous&start=2,1/3/", {{0, 1}, {1, 0}}).rule == "too-large");
  CHECK(refusalOf("parallel=batch&start=2,1//", {{0, 1}, {0, 2}, {1, 2}}).rule == "moved-twice");
  CHECK(refusalOf("parallel=batch&start=2,1//", {{0, 1}, {0, 1}}).rule == "too-large");
}

TEST_CASE("a move may name its disc instead of its source") {
  const auto puzzle = open("start=3,2/1/");
  Position position = puzzle->start();
  Step step{{.to = 2, .item = 1}};
  CHECK(!takeStep(*puzzle, position, step));
  CHECK(step[0] == Move{1, 2, 1});
}

TEST_CASE("listing legal steps stops at the limit") {
  for (const char* model : {"none", "disjoint", "simultaneous", "batch"}) {
    const auto puzzle = open("rule=relaxed&pegs=10&discs=500&seed=1&parallel=", model);
    CHECK(puzzle->legalSteps(puzzle->start(), 20).size() == 20);
  }
}

TEST_CASE("bad input names its cause") {
  CHECK(errorOf("start=3/1,2/") ==
        "In start, disc 2 lies above disc 1 on peg B, but under the classic rule a disc may lie only on larger ones.");
  CHECK(errorOf("rule=relaxed&goal=//2,1,3")
            .starts_with("In goal, disc 3 lies above disc 2 on peg C, but under the relaxed"));
  CHECK(errorOf("rule=bottleneck&start=1,2,3//").contains("disc 3 lies above disc 1 on peg A"));
  CHECK(errorOf("start=2,1/2/").contains("disc 2 appears a second time on peg B"));
  CHECK(errorOf("start=5,1//").contains("numbered from 1 to 2"));
  CHECK(errorOf("start=x//").contains("peg A"));
  CHECK(errorOf("start=2,1/").contains("lists 2 pegs"));
  CHECK(errorOf("start=2,1//&goal=//1").contains("goal has 1 disc,"));
  CHECK(errorOf("start=2,1//&goal=///2,1").contains("goal has 4 pegs"));
  CHECK(errorOf("start=2,1//&discs=3").contains("start has 2 discs"));
  CHECK(errorOf("discs=10001").contains("10,000"));
  CHECK(errorOf("start=" + writeDiscs(tower(10'001, 3, 0))).contains("limit of 10,000 discs"));
  CHECK(errorOf("graph=AB,BD").contains("the pegs are A to C"));
  CHECK(errorOf("graph=AA").contains("two different pegs"));
  CHECK(errorOf("graph=ring").contains("arcs such as AB,BC,CA"));
  CHECK(errorOf("pegs=5&method=magic").contains("accepts frame-stewart, parking or three-pegs"));
  CHECK(errorOf("graph=AB,BC&method=classic").starts_with("No construction"));
}

TEST_CASE("settings are the fewest that open the puzzle again") {
  CHECK(open("start=5,4,3,2,1//&goal=//5,4,3,2,1&tolerance=4")->settings().empty());
  CHECK(linkOf(open("start=2,1///")->settings()) == "pegs=4&discs=2");
  CHECK(linkOf(open("goal=/2,1/&graph=bc, ab")->settings()) == "graph=AB,BC&goal=/2,1/");
  CHECK(linkOf(open("seed=7&discs=3")->settings()) == "discs=3&seed=7");
  CHECK(linkOf(open("rule=bottleneck&discs=1")->effectiveSettings()) ==
        "rule=bottleneck&tolerance=2&graph=complete&parallel=none&pegs=3&discs=1&start=1//&goal=//1");
}

TEST_CASE("a changed setting adapts the rest") {
  CHECK(changed("discs=3", "pegs", "4") == "pegs=4&discs=3");
  CHECK(changed("goal=/2,1/", "discs", "4") == "goal=/4,3,2,1/");
  CHECK(changed("start=4,1/3/2", "discs", "2") == "start=1//2");
  CHECK(changed("start=4/3/1/2", "pegs", "3") == "start=4/3/2,1");
  CHECK(changed("rule=relaxed&start=/3,1,2/", "rule", "classic") == "start=/3,2,1/");
  CHECK(changed("rule=bottleneck&tolerance=3&start=/1,2,3/", "tolerance", "2") == "rule=bottleneck&start=/3,1,2/");
  CHECK(changed("pegs=4&graph=AB,BC,CD,DA", "pegs", "3") == "graph=AB,BC");
  CHECK(changed("graph=AB,BC,CA", "pegs", "4") == "graph=AB,BC,CA,CD,DC&pegs=4");
  CHECK(changed("start=/2,1/", "seed", "8") == "discs=2&seed=8");
  CHECK(changed("goal=/2,1/", "start", "3/2/1") == "start=3/2/1&goal=/3,2,1/");
  CHECK(changed("goal=/2,1/", "start", "2/1/") == "start=2/1/&goal=/2,1/");
  CHECK(changed("pegs=5&method=frame-stewart", "pegs", "3").empty());
}

TEST_CASE("a dragged disc slides to a legal place") {
  CHECK(dragged("start=3,2/1/", {.move = {0, 1, 3}}) == "start=2/3,1/");
  CHECK(dragged("discs=3", {.side = Side::goal, .move = {2, 0, 2}}) == "goal=2//3,1");
  CHECK(dragged("rule=relaxed&discs=3", {.move = {0, 0, 1}, .onto = 3}) == "rule=relaxed&start=3,1,2//");
  CHECK(dragged("rule=relaxed&start=3,1,2//", {.move = {0, 1, 3}}) == "rule=relaxed&start=2,1/3/");
}

TEST_CASE("every example of the gallery has a plan at once, in standard settings") {
  for (const Example& example : Hanoi::kFamily.examples) {
    const auto puzzle = open(example.link);
    CHECK(puzzle->construct().settled());
    CHECK(openPuzzle(puzzle->settings())->effectiveSettings() == puzzle->effectiveSettings());
    CHECK(puzzle->rulesInWords().size() >= 3);
  }
  CHECK(open("start=3/2,1/&goal=2,1/3/")->construct().plan->length() == 5);
}

}  // namespace stackyard::hanoi
