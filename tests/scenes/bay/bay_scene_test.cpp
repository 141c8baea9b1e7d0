#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/retrieve.hpp"
#include "support/playing.hpp"

namespace stackyard::bay {
namespace {

using testing::kStages;

std::shared_ptr<const Puzzle> open(std::string_view link) { return openPuzzle(testing::settingsIn(link)); }

Picture startOf(const Puzzle& puzzle, const Rect& area, const Marks& marks = {}) {
  return testing::pictureOf(*makeScene(puzzle, "bay"), area, Moment::at(puzzle.start()), marks);
}

std::ptrdiff_t marksIn(const Picture& picture) {
  return std::ranges::count(picture.layers().front().shapes, rgb(0x1B1A22), &Shape::fill);
}

Point placeOf(const Picture& picture, const std::string& name) {
  const std::vector<Label> labels = testing::labelsOf(picture);
  const auto label = std::ranges::find(labels, verbatim(name), &Label::text);
  REQUIRE(label != labels.end());
  return label->at;
}

TEST_CASE("every example can be played through its targets") {
  for (const Family* family : {&Premarshal::kFamily, &Retrieve::kFamily}) {
    for (const Example& example : family->examples) testing::checkPlayable(*open(example.link), "bay");
  }
}

TEST_CASE("bays of every shape stay on the stage, with a mark for each badly placed container") {
  for (const std::string_view size :
       {"stacks=1&fill=1", "stacks=100&fill=20", "stacks=2&fill=98", "stacks=100&fill=1", "stacks=8&fill=5"}) {
    for (const std::string_view kind : {"premarshal", "retrieve"}) {
      const auto puzzle = std::static_pointer_cast<const BayPuzzle>(open(concat("puzzle=", kind, "&", size)));
      for (const Rect& area : kStages) {
        INFO(concat(kind, " ", size, " in ", decimal(area.width, 0)));
        const Picture picture = startOf(*puzzle, area);
        CHECK(testing::staysWithin(picture, area));
        CHECK(marksIn(picture) == puzzle->badlyPlacedCount(puzzle->start()));
      }
    }
  }
}

TEST_CASE("containers travel to their stacks and to the ship without a jump") {
  const auto puzzle = open("puzzle=retrieve&start=1,3/2,4/");
  const auto plan = testing::solveWithin(*puzzle).plan;
  const auto scene = makeScene(*puzzle, "bay");
  const Picture first = startOf(*puzzle, kStages[0]);
  for (const std::string name : {"1", "2", "3", "4"}) {
    Point last = placeOf(first, name);
    double farthest = 0;
    constexpr int kFrames = 400;
    for (Count step = 0; step < plan->length(); step += 1) {
      Moment moment = testing::momentOf(*plan, step);
      for (int frame = 0; frame <= kFrames; ++frame) {
        moment.fraction = static_cast<double>(frame) / kFrames;
        const Point now = placeOf(testing::pictureOf(*scene, kStages[0], moment), name);
        farthest = std::max(farthest, (now - last).length());
        last = now;
      }
    }
    CHECK(farthest < 70);
    CHECK(last.x > testing::pressOn(first, 2, kUnstated).box.right());
  }
}

TEST_CASE("an id that is too long keeps its end") {
  const auto puzzle = open("puzzle=retrieve&start=1,2/3/4/5&ids=a,MSKU2047115/ÄÖÜÄÖÜÄÖÜÄÖÜ/c/d");
  const auto shown = [&](const Rect& area, std::string_view end) {
    const std::vector<Label> labels = testing::labelsOf(startOf(*puzzle, area));
    const auto label =
        std::ranges::find_if(labels, [end](const Label& one) { return one.text.english().ends_with(end); });
    return label == labels.end() ? "" : label->text.english();
  };
  CHECK(shown(kStages[0], "115") == "MSKU2047115");
  CHECK(shown(kStages[2], "115").starts_with("…"));
  CHECK(shown(kStages[2], "Ü").starts_with("…\xC3"));
}

TEST_CASE("a bay numbers its tiers from the ground, and has a key") {
  const auto puzzle = open("puzzle=retrieve&start=70,80/90&tiers=4");
  for (const Rect& area : kStages) {
    const Picture picture = startOf(*puzzle, area);
    CHECK(std::abs(placeOf(picture, "1").y - placeOf(picture, "70").y) < 0.01);
    CHECK(std::abs(placeOf(picture, "2").y - placeOf(picture, "80").y) < 0.01);
    CHECK(placeOf(picture, "4").x < testing::pressOn(picture, 0, kUnstated).box.left);
    for (const std::string_view meaning : {"low numbers leave first", "badly placed", "due next"}) {
      CHECK(std::ranges::count(testing::labelsOf(picture), meaning,
                               [](const Label& label) { return label.text.english(); }) == 1);
    }
  }
}

TEST_CASE("containers go by their ids and stacks by their labels, while listings keep their words") {
  const auto puzzle =
      open("puzzle=retrieve&start=1,2/2,3/4/&tiers=2&ids=Tea,Rice/Wool,Salt/Cork/&labels=North/Mid/South/Quay");
  const auto scene = makeScene(*puzzle, "bay");
  CHECK(placeOf(startOf(*puzzle, kStages[0]), "North").x == placeOf(startOf(*puzzle, kStages[0]), "Tea").x);
  CHECK(scene->describe({{0, 2, 1}}).english() == "container Rice from North to South");
  CHECK(puzzle->describe({0, 2, 1}).english() == "container 2 (Rice) from A to C");
  const auto refusal = [&](const Move& move) {
    Position position = puzzle->start();
    Step step{move};
    return scene->explain(takeStep(*puzzle, position, step).value()).english();
  };
  CHECK(refusal({0, 1}) == "Stack Mid is full: the bay is 2 tiers high.");
  CHECK(refusal({3, 0}) == "Stack Quay is empty.");
  CHECK(refusal({0, 2, 0}) == "Only a top container can be lifted: Tea lies under Rice.");
  CHECK(refusal({0, 2, 2}) == "Container Wool isn't in stack North.");
  CHECK(refusal({2, 3}).ends_with("and stack South holds none."));
}

TEST_CASE("the editor can pick up a buried container") {
  const auto puzzle = open("puzzle=premarshal&start=1,2/3");
  CHECK(testing::pressOn(startOf(*puzzle, kStages[0], {.editing = Side::start}), 0, 0).item == 0);
}

TEST_CASE("the status line counts the badly placed containers, and those aboard") {
  const auto puzzle = open("puzzle=retrieve&start=2,3/4,1");
  CHECK(makeScene(*puzzle, "bay")->remarkOn(puzzle->start()).english() == "1 badly placed, 1 of 4 aboard");
}

}  // namespace
}  // namespace stackyard::bay
