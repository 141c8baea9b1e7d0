#include "core/ranges.hpp"
#include "scenes/bay/crane_work.hpp"
#include "support/playing.hpp"

namespace stackyard::bay {
namespace {

using testing::kStages;

constexpr std::string_view kSmallBlock =
    "puzzle=retrieve&bays=2&start=1,3///2&tiers=3&ids=Tea,Rice///Salt&labels=A-12-01/A-12-02/A-14-01/A-14-02"
    "&sizes=40///20&vessels=Alba,Vega///Alba&crane=rmg";

std::shared_ptr<const BayPuzzle> openBlock(std::string_view link) {
  return std::static_pointer_cast<const BayPuzzle>(openPuzzle(testing::settingsIn(link)));
}

std::vector<std::string> wordsIn(const Puzzle& puzzle, const Marks& marks, std::string_view view = "bay",
                                 const Rect& area = kStages[0]) {
  std::vector<std::string> words;
  for (const Label& label :
       testing::labelsOf(testing::pictureOf(*makeScene(puzzle, view), area, Moment::at(puzzle.start()), marks)))
    words.push_back(label.text.english());
  return words;
}

TEST_CASE("a block can be played through its targets") {
  testing::checkPlayable(*openBlock(kSmallBlock), "vessel");
  testing::checkPlayable(*openBlock("puzzle=premarshal&bays=3&stacks=6&fill=2&seed=2"), "bay");
}

TEST_CASE("blocks of every shape stay on the stage") {
  for (const std::string_view size : {"bays=2&stacks=2&fill=1", "bays=50&stacks=1000&fill=5",
                                      "bays=2&stacks=200&fill=3", "bays=3&stacks=6&fill=60"}) {
    const auto puzzle = openBlock(concat("puzzle=retrieve&", size));
    for (const Rect& area : kStages) {
      INFO(concat(size, " in ", decimal(area.width, 0)));
      CHECK(testing::staysWithin(testing::pictureOf(*makeScene(*puzzle, "bay"), area, Moment::at(puzzle->start())),
                                 area));
    }
  }
}

TEST_CASE("on a phone, each of 800 containers shows its number once its bay is chosen") {
  const auto puzzle = openBlock("puzzle=retrieve&bays=10&stacks=160&fill=5&tiers=6");
  for (int bay = 0; bay < 10; ++bay) {
    const std::vector<std::string> words = wordsIn(*puzzle, {.section = bay}, "bay", {10, 190, 340, 290});
    for (int stack = bay * 16; stack < (bay + 1) * 16; ++stack) {
      for (const Item item : puzzle->start()[stack]) REQUIRE(contains(words, puzzle->itemName(item)));
    }
  }
}

TEST_CASE("the section has the working bay, the key the vessels, and the card all about a container") {
  const auto puzzle = openBlock(kSmallBlock);
  CHECK(contains(wordsIn(*puzzle, {}), "Bay A-12"));
  CHECK(!contains(wordsIn(*puzzle, {}), "Salt"));
  CHECK(contains(wordsIn(*puzzle, {.section = 1}), "Salt"));
  CHECK(contains(wordsIn(*puzzle, {}, "vessel"), "Vega"));
  CHECK(makeScene(*puzzle, "bay")->offersView("vessel"));
  CHECK(!makeScene(*puzzle, "bay")->offersView("port"));
  for (const std::string_view line : {"Slot A-12-01-2", "Priority 3, badly placed", "40 feet", "Vessel: Vega"})
    CHECK_MESSAGE(contains(wordsIn(*puzzle, {.selected = 1}), line), line);
}

TEST_CASE("in true time, the gantry travels when the model says so") {
  const auto puzzle = openBlock(kSmallBlock);
  Moment moment{
      .before = puzzle->start(), .moves = {{.from = 0, .to = 1, .item = 1}}, .after = Position(4), .trueTime = true};
  // The lifts take 31.2, 32.4, 78.3 and 78.3 s. The third begins with 45.9 s of travel.
  const auto gantryAt = [&](double seconds) {
    moment.fraction = seconds / 220.2;
    return CraneWork(*puzzle, moment).gantry;
  };
  CHECK(gantryAt(63) == 0);
  CHECK(gantryAt(63.6 + 45.9 / 2) == doctest::Approx(0.5));
  CHECK(gantryAt(110) == 1);
}

}  // namespace
}  // namespace stackyard::bay
