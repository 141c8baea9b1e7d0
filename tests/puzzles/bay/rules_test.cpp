#include <algorithm>
#include <map>

#include "bay_testing.hpp"
#include "core/simulator.hpp"
#include "core/text.hpp"
#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/retrieve.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"
#include "support/fragment.hpp"
#include "support/testing.hpp"

namespace stackyard::bay {
namespace {

using testing::settingsIn;

template <class Kind = Premarshal>
std::shared_ptr<const Kind> open(std::string_view link) {
  return std::make_shared<Kind>(settingsIn(link));
}

std::string_view refusalOf(const Puzzle& puzzle, Move move) {
  Position position = puzzle.start();
  const auto refusal = takeStep(puzzle, position, {&move, 1});
  if (refusal) CHECK(position == puzzle.start());
  return refusal ? refusal->rule : "";
}

std::string marks(const BayPuzzle& puzzle) {
  std::string text;
  for (const bool bad : puzzle.badlyPlaced(puzzle.start())) text += bad ? 'x' : '.';
  return text;
}

/// Of every position that can be reached and can reach the goal. Crane moves can be undone, so it spreads from the
/// goals.
std::map<Position, int> distances(const Premarshal& puzzle) {
  const auto spread = [&puzzle](std::vector<Position> queue) {
    std::map<Position, int> found;
    for (const Position& position : queue) found[position] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (Step& step : puzzle.legalSteps(queue[next], SIZE_MAX)) {
        Position position = queue[next];
        takeStep(puzzle, position, step);
        if (found.emplace(position, found[queue[next]] + 1).second) queue.push_back(position);
      }
    }
    return found;
  };
  std::vector<Position> goals;
  for (const auto& [position, distance] : spread({puzzle.start()})) {
    if (puzzle.isGoal(position)) goals.push_back(position);
  }
  return spread(goals);
}

TEST_CASE("priorities may be sparse, large and equal") {
  const auto puzzle = open("start=202612250900, 0/7,7/&ids=a,b/c,d/");
  CHECK(writePosition(*puzzle, puzzle->start()) == "202612250900,0/7,7/");
  CHECK(puzzle->rankCount() == 3);
  CHECK(std::vector{puzzle->rank(0), puzzle->rank(1), puzzle->rank(2), puzzle->rank(3)} == std::vector{2, 0, 1, 1});
  CHECK(puzzle->describe({.from = 1, .to = 2, .item = 3}).english() == "container 7 (d) from B to C");
  CHECK(puzzle->construct().status() == Status::optimal);
}

TEST_CASE("an assumed height is the tallest stack plus two, and is pointed out") {
  const auto assumed = open("start=1,3//2");
  CHECK(assumed->tiers() == 4);
  CHECK(assumed->construct().notes.at(0).text.english().contains("4 tiers are assumed"));
  CHECK(assumed->effectiveSettings().raw("tiers") == "4");
  CHECK(open("start=1,3//2&tiers=4")->construct().notes.empty());
}

TEST_CASE("bad bays are refused with the cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"start=1,x/2", "is no priority"},
      {"start=1,-2/2", "is no priority"},
      {"start=99999999999999999999/", "is no priority"},
      {"start=1,2,3/&tiers=2", "stack A holds 3 containers, but tiers is 2"},
      {"start=1/2&stacks=3", "start has 2 stacks"},
      {"start=1" + std::string(100, '/'), "the limit is 100 stacks"},
      {"start=" + join(std::vector<std::string>(101, "1"), ","), "the limit is 100 tiers"},
      {"stacks=100&fill=21", "the limit is 2,000 containers"},
      {"start=1/2&ids=a", "ids has 1 stack"},
      {"start=1/2&ids=a/b,c", "stack B has 2 names for 1 container"},
      {"start=1/2&zones=1-2", "1 zone, but the bay has 2 stacks"},
      {"start=1/2&zones=2-1/*", "ends before it begins"},
      {"start=1/2&zones=1-/*", "neither a range"},
      {"start=1/2&zones=*/*&goal=2/1", "either zones or goal"},
      {"start=1/2&goal=1,2", "The goal has 1 stack"},
      {"start=1/2&goal=1/1", "more containers of priority 1"},
      {"start=1/2&goal=1/", "fewer containers of priority 2"},
      {"start=1/2&goal=1,2/&tiers=1", "In goal, stack A holds 2"},
  };
  for (const auto& [link, cause] : cases) {
    const std::string message = testing::errorOf([&] { open(link); });
    CHECK_MESSAGE(message.contains(cause), link, ": ", message);
  }
  CHECK(testing::errorOf([] { open<Retrieve>("start=1/2&goal=2/1"); }).contains("takes no goal"));
}

TEST_CASE("a seed names one bay for good") {
  const auto puzzle = open("seed=7&stacks=3&fill=2&alike=2");
  CHECK(writePosition(*puzzle, puzzle->start()) == "3,1/3,2/1,2");
}

TEST_CASE("the crane's refusals name their rules") {
  const auto puzzle = open("start=1,2/3,2/4/&tiers=2");
  CHECK(refusalOf(*puzzle, {.from = 0, .to = 1}) == "full");
  CHECK(refusalOf(*puzzle, {.from = 3, .to = 2}) == "empty");
  CHECK(refusalOf(*puzzle, {.from = 2, .to = 2}) == "same-stack");
  CHECK(refusalOf(*puzzle, {.from = 0}) == "incomplete");
  CHECK(refusalOf(*puzzle, {.to = 3, .item = 0}) == "not-on-top");
  CHECK(refusalOf(*puzzle, {.from = 0, .to = 3, .item = 4}) == "not-there");
  CHECK(refusalOf(*puzzle, {.from = 0, .to = 3, .item = 5}) == "no-such-item");
  CHECK(refusalOf(*puzzle, {.to = 3, .item = 4}).empty());
  // Either 2 stands for the other, until they have names.
  CHECK(refusalOf(*puzzle, {.from = 0, .to = 3, .item = 3}).empty());
  CHECK(refusalOf(*open("start=2/2/&ids=a/b/"), {.from = 0, .to = 2, .item = 1}) == "not-there");

  CHECK(refusalOf(*open<Retrieve>("start=1,2/3/"), {.from = 1, .to = 2}) == "not-due");
  CHECK(refusalOf(*open<Retrieve>("start=1,2/1,3/"), {.from = 1, .to = 2}).empty());
  CHECK(refusalOf(*open<Retrieve>("start=1,2/3/&restricted=false"), {.from = 1, .to = 2}).empty());
}

TEST_CASE("what is badly placed depends on the goal") {
  CHECK(marks(*open("start=3,5,2/4,4,1")) == ".xx...");
  CHECK(marks(*open("start=3,5,2/4,4,1&zones=*/2-4")) == ".xx..x");
  CHECK(marks(*open("start=3,5,2/4,4,1&goal=3,5,4/4,1,2")) == "..x.xx");
  CHECK(marks(*open<Retrieve>("start=3,5,2/4,1,4")) == ".x...x");
}

TEST_CASE("due containers leave at once, from the start on") {
  const auto puzzle = open<Retrieve>("start=3,2,5/4,2,1/");
  CHECK(writePosition(*puzzle, puzzle->givenStart()) == "3,2,5/4,2,1/");
  CHECK(writePosition(*puzzle, puzzle->start()) == "3,2,5/4/");
  CHECK(puzzle->departed(puzzle->start()) == std::vector{5, 4});
  Position carried{{0, 1}, {3}, {2}};
  CHECK(puzzle->retrieveDue(carried) == std::vector<Departure>{{1, 0, 2}, {0, 0, 1}, {3, 1, 1}, {2, 2, 1}});
  CHECK(puzzle->isGoal(carried));
}

TEST_CASE("a hopeless bay says why") {
  CHECK(open<Retrieve>("start=1,2,3/4,5&tiers=3")
            ->construct()
            .remark.english()
            .starts_with("Container 1 lies too deep in stack A"));
  CHECK(open("start=1,2/3,4&tiers=2")->construct().remark.english().starts_with("No container can be moved"));
  CHECK(open("start=1/5&zones=1-2/3-4")->construct().remark.english() == "No zone takes priority 5.");
}

TEST_CASE("the account of the bound names each term") {
  const auto puzzle = open("start=2,1,8/4,3,9/6,5,7&tiers=4");
  const Note account = puzzle->explain(puzzle->start()).at(1);
  CHECK(account.title.english() == "Why it takes at least 6 moves");
  CHECK(account.text.english().contains("Each of the 3 badly placed"));
  CHECK(account.text.english().contains("1 extra move"));
  CHECK(account.text.english().contains("There is no room for the "));
  CHECK(account.text.english().contains("2 well-placed containers must make way"));
}

TEST_CASE("the pre-marshalling bound never exceeds the distance, under any goal") {
  Random random(3);
  int beyondTheCount = 0;
  for (int trial = 0; trial < 60; ++trial) {
    testing::SmallBay bay = testing::drawSmallBay(random, 3, 5);
    Settings settings = bay.settings();
    random.shuffle(bay.stacks);
    if (trial % 3 == 1) settings.set("goal", bay.settings().raw("start"));
    if (trial % 3 == 2) settings.set("zones", bay.stacks.size() == 2 ? "3-6/*" : "0-3/3-9/*");
    const auto puzzle = std::make_shared<Premarshal>(settings);
    for (const auto& [position, distance] : distances(*puzzle)) {
      const int bound = puzzle->lowerBound(position);
      if (bound > distance) FAIL(writePosition(*puzzle, position), " in trial ", trial);
      beyondTheCount += bound > puzzle->badlyPlacedCount(position) ? 1 : 0;
    }
  }
  CHECK(beyondTheCount > 1000);
}

TEST_CASE("dragging edits the start or the goal, and ids travel along") {
  const auto puzzle = open("start=1,2/3/&ids=a,b/c/&goal=3/2/1");
  CHECK(puzzle->withEdit({.move = {.to = 0, .item = 2}, .onto = 0}).settings ==
        settingsIn("start=1,3,2//&ids=a,c,b//&goal=3/2/1&tiers=4"));
  CHECK(puzzle->withEdit({.side = Side::goal, .move = {.to = 1, .item = 0}}).settings.raw("goal") == "3/2,1/");
  CHECK(testing::errorOf([] {
          (void)open("start=1/2&tiers=1")->withEdit({.move = {.to = 1, .item = 0}});
        }).contains("full"));
  CHECK_FALSE(open("start=1/2")->editable(Side::goal));
  CHECK(open<Retrieve>("start=2,1/3")->withEdit({.move = {.to = 1, .item = 1}}).settings.raw("start") == "2/3,1");
}

TEST_CASE("a bay that is only to be sorted still offers zones and a goal") {
  const Settings offered = open("start=1,2/3")->effectiveSettings();
  CHECK(offered.has("zones"));
  CHECK(offered.has("goal"));
}

TEST_CASE("every example reopens from its settings, and is soon proven unless it is against the clock") {
  for (const Family* family : {&Premarshal::kFamily, &Retrieve::kFamily}) {
    for (const Example& example : family->examples) {
      INFO(std::string(example.title.english));
      const auto puzzle = openPuzzle(settingsIn(example.link));
      CHECK(&puzzle->family() == family);
      CHECK(puzzle->family().open(puzzle->settings())->effectiveSettings() == puzzle->effectiveSettings());
      CHECK(puzzle->family().open(puzzle->effectiveSettings())->start() == puzzle->start());
      if (puzzle->settings().has("minutes")) continue;
      CHECK(solve(*puzzle, {.work = 2'000'000}).status() == Status::optimal);
    }
  }
}

TEST_CASE("the example on thinking ahead gains from it") {
  Settings settings = settingsIn(Retrieve::kFamily.examples[1].link);
  const Count free = solve(*openPuzzle(settings), {}).lowerBound;
  settings.erase("restricted");
  CHECK(free < solve(*openPuzzle(settings), {}).lowerBound);
}

}  // namespace
}  // namespace stackyard::bay
