#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/lifts.hpp"
#include "support/puzzle_checks.hpp"

namespace stackyard::bay {
namespace {

std::shared_ptr<const BayPuzzle> openBlock(std::string_view link) {
  return std::static_pointer_cast<const BayPuzzle>(openPuzzle(testing::settingsIn(link)));
}

std::string faultIn(std::string_view link) {
  return testing::errorOf([link] { openBlock(concat("puzzle=premarshal&", link)); });
}

std::string_view ruleBrokenBy(const Puzzle& puzzle, const std::vector<Step>& steps) {
  return replay(puzzle, steps).refusal.value_or(Refusal()).rule;
}

TEST_CASE("a rail-mounted crane starts over its first source, and takes departures to the lane of their bay") {
  const auto puzzle = openBlock("puzzle=retrieve&crane=rmg&bays=2&tiers=3&start=/1/2,3/");
  const auto plan = replay(*puzzle, std::vector<Step>{{{.from = 2, .to = 0}}}).plan;
  std::vector<std::string> seconds;
  for (const Lift& lift : liftsOf(*puzzle, *plan))
    seconds.push_back(concat(lift.step, ":", writeSeconds(lift.time.total())));
  // 30 + 2 rows; 30 + a row + two changes of bay; and twice 30 + one change + the rows to the source and the lane.
  CHECK(join(seconds, " ") == "0:32.4 1:118.2 1:74.7 1:75.9");
  CHECK(writeSeconds(plan->craneAfter(0).elapsed) == "32.4");
  CHECK(writeSeconds(craneTimeOf(*plan)) == "301.2");
}

TEST_CASE("a figure replaces the model's own") {
  const auto timeOfOneMove = [](std::string_view crane) {
    const auto puzzle = openBlock(concat("puzzle=premarshal&tiers=2&start=1,2//&", crane));
    return writeSeconds(craneTimeOf(*replay(*puzzle, std::vector<Step>{{{.from = 0, .to = 2}}}).plan));
  };
  CHECK(timeOfOneMove("crane=rmg") == "32.4");
  CHECK(timeOfOneMove("crane=rmg&handling=0&row-time=2") == "4");
  // Without run-ups: 1 s out to row 1, 4 s loaded, 5 s at the twistlock, and hoisting 1 m and 2 m at 1 s + 2 s a metre.
  CHECK(timeOfOneMove("crane=rtg&trolley-run-up=0&hoist-run-up=0&lane-gap=2&row-pitch=2&trolley-empty=120&"
                      "trolley-loaded=60&clearance=0&tier-height=1") == "19");
}

TEST_CASE("a block's rules refuse a move by name") {
  const std::string task = "puzzle=premarshal&bays=2&tiers=3&start=1,2,5/3/4/";
  CHECK(ruleBrokenBy(*openBlock(task), {{{.from = 0, .to = 2}}}).empty());
  CHECK(ruleBrokenBy(*openBlock(task + "&across=false"), {{{.from = 0, .to = 2}}}) == "other-bay");
  const auto sized = openBlock(task + "&sizes=40/20/40/");
  CHECK(ruleBrokenBy(*sized, {{{.from = 0, .to = 1}}}) == "other-size");
  CHECK(ruleBrokenBy(*sized, {{{.from = 1, .to = 3}}, {{.from = 0, .to = 1}}}).empty());
  const auto hurried = openBlock(task + "&crane=rmg&minutes=0.52");
  CHECK(replay(*hurried, std::vector<Step>{{{.from = 0, .to = 1}}}).solves());
  CHECK(ruleBrokenBy(*hurried, {{{.from = 0, .to = 1}}, {{.from = 0, .to = 1}}}) == "out-of-time");
}

TEST_CASE("settings that contradict each other are named") {
  CHECK(faultIn("start=1/2/3&bays=2") == "The setting bays is 2, but 3 stacks can't be split evenly into that many.");
  CHECK(faultIn("objective=time") == "The setting objective=time needs a crane: set crane to rmg or rtg.");
  CHECK(faultIn("minutes=5") == "The setting minutes needs a crane: set crane to rmg or rtg.");
  CHECK(faultIn("start=1/2&crane=rmg&minutes=5&zones=1/2").contains("doesn't go with zones or goal"));
  CHECK(faultIn("crane=rtg&handling=20") == "The setting handling is no figure of crane=rtg.");
  CHECK(faultIn("crane=rtg&hoist-empty=0").contains("above 0"));
  CHECK(faultIn("crane=rtg&hoist-empty=0.001").contains("more than an hour"));
  CHECK(faultIn("start=1,2/3&sizes=40,20/20").contains("stack A mixes 40-foot and 20-foot"));
  CHECK(faultIn("stacks=1000&fill=5&bays=50").empty());
  CHECK(faultIn("stacks=1000&fill=6&bays=50").contains("the limit is 5,000"));
  CHECK(faultIn("stacks=101").contains("the limit is 100"));
  CHECK(faultIn("stacks=202&bays=2").contains("the limit is 100"));
}

TEST_CASE("sizes follow their containers, and a crane takes its figures along") {
  const auto puzzle = openBlock("puzzle=premarshal&start=1,2/3/&sizes=40/20/&crane=rmg&handling=25&minutes=3");
  CHECK(puzzle->withEdit({.move = {.to = 2, .item = 2}}).settings.raw("sizes") == "40//20");
  CHECK(puzzle->withSettings({{"start", "3,7/1,2/"}}).settings.raw("sizes") == "20/40/");
  const Revision revision = puzzle->withSettings({{"crane", "none"}});
  CHECK(sentences(revision.remarks).english() == "Removed with the crane: handling=25, minutes=3.");
  CHECK(puzzle->family().open(revision.settings)->craneAtStart() == std::nullopt);
}

TEST_CASE("a block is resized by whole rows and bays") {
  const auto own = openBlock("puzzle=retrieve&bays=2&start=1,2/3//4/5/&ids=a,b/c//d/e/&labels=P1/P2/P3/Q1/Q2/Q3");
  CHECK(own->stridesOf(kStacks) == std::array{2, 2});
  CHECK(own->stridesOf(kBays) == std::array{1, 1});
  CHECK(openBlock("puzzle=retrieve&bays=3&start=1/2/3/4/5/6/7/8/9")->stridesOf(kBays) == std::array{2, 6});
  const Settings wider = own->withSettings({{"stacks", "8"}}).settings;
  CHECK(wider.raw("start") == "1,2/3///4/5//");
  CHECK(wider.raw("labels") == "P1/P2/P3//Q1/Q2/Q3/");
  CHECK(own->withSettings({{"stacks", "4"}}).settings.raw("ids") == "a,b/c/d/e");
  CHECK_FALSE(own->withSettings({{"bays", "4"}}).settings.has("stacks"));

  const auto drawn = openBlock("puzzle=retrieve&stacks=5&seed=1");
  CHECK(drawn->withSettings({{"bays", "2"}}).settings.raw("stacks") == "10");
  CHECK(drawn->withSettings({{"bays", "5"}}).settings.raw("stacks") == "5");
}

}  // namespace
}  // namespace stackyard::bay
