#include "core/notation.hpp"
#include "puzzles/pile/pile.hpp"
#include "support/puzzle_checks.hpp"

namespace stackyard::pile {
namespace {

using testing::errorOf;

std::shared_ptr<const Puzzle> open(const Settings& settings) { return Pile::kFamily.open(settings); }

std::string errorOpening(std::string_view start, std::string_view goal) {
  return errorOf([&] { open({{"start", start}, {"goal", goal}}); });
}

TEST_CASE("each broken rule of a pile is refused by name") {
  const auto pile = open({{"start", "left,beam/right,beam,deck"}, {"goal", "deck,left,right,beam"}, {"places", "1"}});
  Position position = pile->start();
  const auto take = [&](Move move) -> std::string_view {
    const Position before = position;
    const auto refusal = takeStep(*pile, position, {&move, 1});
    if (refusal) CHECK(position == before);
    return refusal ? refusal->rule : "";
  };
  const auto pair = [&](std::string_view text) { return take(pile->readPair(text).value()); };
  CHECK(writePosition(*pile, position) == "left,right,beam,deck//");
  CHECK(pair("aux beam") == "not-on-top");
  CHECK(pair("goal deck").empty());
  CHECK(pair("aux deck") == "no-way-back");
  CHECK(pair("goal beam") == "unsupported");
  CHECK(pair(" AUX  beam ").empty());
  CHECK(pair("aux beam") == "no-way-back");
  CHECK(pair("aux right") == "no-free-place");
  CHECK(take({.from = kParked, .to = kBuilt, .item = 0}) == "not-there");
  CHECK(take({.from = kOnStart, .to = kBuilt}) == "no-such-element");
  CHECK(take(pile->decode({0, 99})) == "no-such-element");
  CHECK(take(pile->decode({7, 0})) == "no-way-back");
  CHECK(writePosition(*pile, position) == "left,right/beam/deck");
  CHECK(!pile->readPair("goal roof"));
  CHECK(!pile->readPair("0 2"));
}

TEST_CASE("any text is a name, and a pair stays one line") {
  const std::string chain =
      writeStacks({{.names = {"a b", "x,y/z*\\", "two\nlines", " padded ", "\"a b\"", "Träger", "goal a", "\x01"}}});
  const auto pile = open({{"start", chain}, {"goal", chain}});
  testing::checkPlanSurvivesText(*pile, *testing::solveWithin(*pile).plan);
  CHECK(pile->writePair({.to = kBuilt, .item = 1}) == "goal x,y/z*\\");
  CHECK(pile->writePair({.to = kParked, .item = 2}) == "aux \"two\\nlines\"");
  CHECK(open(pile->settings())->settings() == pile->settings());
}

TEST_CASE("bad piles are named") {
  CHECK(errorOpening("x,a,b/b,c,a", "x/a/b/c") ==
        R"(The start pile has a cycle: "a" lies on "c", which lies on "b", which lies on "a".)");
  CHECK(errorOpening("a", "a,a").starts_with(R"(The chain "a,a" repeats the name "a")"));
  CHECK(errorOpening("a,b,a", "b,a").starts_with(R"(The chain "a,b,a" repeats the name "a")"));
  CHECK(errorOpening("a,b,c", "a,d") ==
        R"(Both piles need the same elements, but "b" and "c" are missing from the final pile, and "d" is missing )"
        "from the start pile.");
  CHECK(errorOf([] { open({{"start", "a"}}); }).contains("goal is missing"));
  std::string tall = "0";
  for (int i = 1; i <= kMostElements; ++i) tall += concat(",", i);
  CHECK(errorOpening(tall, tall).contains("limit of 2,000 elements"));
}

TEST_CASE("a seed gives one pile for good") {
  const auto pile = open({{"seed", "7"}, {"elements", "6"}});
  CHECK(pile->settings() == Settings{{"elements", "6"}, {"seed", "7"}});
  CHECK(pile->effectiveSettings().raw("start") == "f,e,c/b,c/a/d");
  CHECK(pile->effectiveSettings().raw("goal") == "b,f/c,f/c,e/c,d/a");
}

TEST_CASE("elements and arcs can be edited") {
  const auto pile = open({{"start", "a,b,c"}, {"goal", "c,a/b"}, {"places", "2"}});
  const auto edited = [&](const Edit& edit) {
    const Settings settings = pile->family().open(pile->withEdit(edit).settings)->settings();
    CHECK(settings.raw("places") == "2");
    return concat(settings.raw("start"), " ", settings.raw("goal"));
  };
  CHECK(edited({.side = Side::goal, .move = {.to = kBuilt, .item = 1}, .onto = 0}) == "a,b,c c,a,b");
  CHECK(edited({.move = {.to = kOnStart, .item = 2}, .onto = 1}) == "a,b/c b/c,a");
  CHECK(edited({.move = {.to = kOnStart, .item = 1}}) == "a/b,c b/c,a");
  CHECK(edited({.move = {.to = kParked, .item = 1}}) == "a,c c,a");
  CHECK(edited({.move = {.to = kOnStart, .item = 3}, .onto = 2}) == "a,b,c,d b/c,a/d");
  CHECK(errorOf([&] { edited({.move = {.to = kOnStart, .item = 0}, .onto = 2}); }).contains("cycle"));

  CHECK(pile->withSettings({{"elements", "4"}}).settings.raw("start") == "a,b,c/d");
  CHECK(!pile->withSettings({{"places", ""}}).settings.has("places"));
  CHECK(pile->family().open(pile->withSettings({{"seed", "3"}}).settings)->settings() ==
        Settings{{"elements", "3"}, {"seed", "3"}, {"places", "2"}});
}

TEST_CASE("the bound is explained by the elements that it rests on") {
  const auto pile = open({{"start", "a,b/c"}, {"goal", "a,c,b"}});
  const Note note = pile->explain(pile->start()).at(0);
  CHECK(note.text.english().starts_with("At least 4 steps: 3 to build and 1 to park."));
  CHECK(note.table.at(1) == Texts{verbatim("b"), verbatim("a")});
}

}  // namespace
}  // namespace stackyard::pile
