#include "puzzles/shunt/shunt.hpp"
#include "support/puzzle_checks.hpp"

namespace stackyard::shunt {
namespace {

using testing::errorOf;

std::shared_ptr<const Puzzle> open(const Settings& settings) { return Shunt::kFamily.open(settings); }

std::string errorOpening(std::string_view start, std::string_view goal) {
  return errorOf([&] { open({{"start", start}, {"goal", goal}}); });
}

const Settings kInglenook{{"start", "a,b,c,d/e,f,g/h"}, {"goal", "h,g,f,e,d/*/*"}};

TEST_CASE("a visit is given by its wagon or by its load") {
  const auto yard = open(kInglenook);
  Position position = yard->start();
  Move move;
  const auto take = [&](Move tried) -> std::string_view {
    move = tried;
    const auto refusal = takeStep(*yard, position, {&move, 1});
    return refusal ? refusal->rule : "";
  };
  CHECK(take({.from = 0, .to = 3, .item = 0}) == "headshunt-full");
  CHECK(take({.from = 0, .to = 2, .item = 3}) == "via-headshunt");
  CHECK(take({.from = 1, .to = 3, .item = 3}) == "not-there");
  CHECK(take(yard->decode({2, 2})) == "too-few-wagons");
  CHECK(take(yard->decode({3, 0})) == "no-siding");
  CHECK(take({.from = 0, .to = 3, .item = 2}).empty());
  CHECK(yard->describe(move).english() == "pull from siding A up to wagon c, coming back with 2 wagons");
  CHECK(take(yard->decode({2, 3})).empty());
  CHECK(move == Move{.from = 2, .to = 3, .item = 7, .load = 3});
  CHECK(writePosition(*yard, position) == "a,b/e,f,g//h,c,d");
  CHECK(take({.from = 3, .to = 1, .item = 7}) == "siding-full");
  CHECK(take({.from = 3, .to = 0, .item = 2}).empty());
  CHECK(yard->writePair(move) == "0 1");
  CHECK(take(yard->decode({1, 1})).empty());
  CHECK(yard->describe(move).english() == "visit siding B, coming back with 1 wagon");
  CHECK(writePosition(*yard, position) == "a,b,h,c/e,f,g//d");
}

TEST_CASE("among alike wagons, the load tells which one a step names") {
  const auto yard = open({{"start", "a,b,a/b/"}, {"goal", "b,b,a,a//"}});
  const auto after = [&](std::string_view wagon, int load) {
    Position position = yard->start();
    Move move{.from = 0, .to = 3, .item = 0, .load = load};
    while (yard->itemName(move.item) != wagon) ++move.item;
    REQUIRE(!takeStep(*yard, position, {&move, 1}));
    return writePosition(*yard, position);
  };
  CHECK(after("a", 1) == "a,b/b//a");
  CHECK(after("a", 3) == "/b//a,b,a");
  CHECK(after("b", 2) == "a/b//b,a");
}

TEST_CASE("bad yards are named") {
  CHECK(errorOpening("1,2/1/", "1,2//").starts_with("Wagon \"1\" is missing from the goal"));
  CHECK(errorOpening("1,2//", "2,2/*/*") == "The goal names \"2\" too often: the start has only 1 such wagon.");
  CHECK(errorOpening("/1,2,3,4/", "1/*/*").starts_with("In start, siding B is overfull"));
  CHECK(errorOpening("1,2//", "9/*/*") == "Wagon \"9\" is in the goal, but not in the start.");
  CHECK(errorOpening("1,2//", "1//").starts_with("Wagon \"2\" is missing from the goal"));
  CHECK(errorOpening("1,2///3", "1/*/*").starts_with("The yard has 3 sidings, but start lists 4"));
  CHECK(errorOpening("1,2///", "1/*/*").empty());
  CHECK(errorOf([] { open({{"sidings", "1,1,1,1,1,1,1,1,1,1,1"}}); }).contains("limit of 10 sidings"));
  CHECK(errorOf([] { open({{"sidings", "5,x"}}); }).contains("The setting sidings accepts"));
  CHECK(errorOf([] { open({{"wagons", "12"}}); }) == "The sidings hold 11 wagons, not 12.");
  std::string row = "0";
  for (int i = 1; i <= kMostWagons; ++i) row += concat(",", i);
  CHECK(errorOf([&] { open({{"sidings", "50"}, {"start", row}, {"goal", row}}); }).contains("limit of 40 wagons"));
}

TEST_CASE("a seed gives one solvable task for good") {
  const auto yard = open({{"seed", "7"}});
  CHECK(yard->settings() == Settings{{"seed", "7"}});
  CHECK(yard->effectiveSettings().raw("start") == "5,3,1,6,8/7,2,4/");
  CHECK(yard->effectiveSettings().raw("goal") == "3,4,6,7,2/*/*");
  for (int seed = 0; seed < 10; ++seed) {
    const auto tight = open({{"sidings", "3,3"}, {"headshunt", "2"}, {"wagons", "5"}, {"seed", concat(seed)}});
    CHECK(testing::solveWithin(*tight).status() == Status::optimal);
  }
}

TEST_CASE("wagons can be dragged") {
  const auto yard = open(kInglenook);
  CHECK(yard->withEdit({.move = {.to = 2, .item = 0}}).settings.raw("start") == "b,c,d/e,f,g/h,a");
  CHECK(yard->withEdit({.move = {.to = 1, .item = 0}, .onto = 4}).settings.raw("start") == "e,b,c,d/a,f,g/h");
  CHECK(errorOf([&] { (void)yard->withEdit({.move = {.to = 1, .item = 0}}); }).starts_with("Siding B is full"));
  CHECK(yard->withEdit({.side = Side::goal, .move = {.to = 2, .item = 7}}).settings.raw("goal") == "g,f,e,d/*/*");
}

}  // namespace
}  // namespace stackyard::shunt
