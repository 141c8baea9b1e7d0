#include "puzzles/shunt/shunt.hpp"
#include "support/playing.hpp"

namespace stackyard::shunt {
namespace {

using testing::kStages;

/// Where the wagons' names stand. The goal's are in an earlier layer.
std::vector<Point> wagonsIn(const Scene& scene, const Rect& stage, const Moment& moment) {
  const Picture picture = testing::pictureOf(scene, stage, moment);
  std::vector<Point> points;
  for (const Label& label : picture.layers()[1].labels) points.push_back(label.at);
  return points;
}

TEST_CASE("yards of every shape can be played through their targets") {
  for (const Example& example : Shunt::kFamily.examples) {
    testing::checkPlayable(*openPuzzle(testing::settingsIn(example.link)), "yard");
  }
  for (const std::string_view sidings : {"3", "1000,2,2", "2,1,1,1,1,1,1,1,1,1"}) {
    CAPTURE(sidings);
    testing::checkPlayable(*Shunt::kFamily.open({{"sidings", sidings}, {"wagons", "3"}}), "yard");
  }
}

TEST_CASE("wagons neither jump nor run into each other") {
  Rect stage;
  SUBCASE("on a wide stage") { stage = kStages[0]; }
  SUBCASE("on a phone, where the headshunt curves") { stage = kStages[2]; }
  const auto yard = openPuzzle(
      testing::settingsIn("puzzle=shunt&sidings=5,4,3,3&start=9,2,6/4,11,1/7,10,3/8,5&goal=1,2,3,4/5,6,7/*/*"));
  const auto plan = testing::solveWithin(*yard).plan;
  const auto scene = makeScene(*yard, "yard");
  std::vector<Point> last = wagonsIn(*scene, stage, Moment::at(yard->start()));
  REQUIRE(last.size() == 11);
  const double length =
      testing::pressOn(testing::pictureOf(*scene, stage, Moment::at(yard->start())), 0, yard->start()[0][0]).box.width;
  double farthest = 0;
  double nearest = length;
  constexpr int kFrames = 100;
  for (Count step = 0; step < plan->length(); step += 1) {
    Moment moment = testing::momentOf(*plan, step);
    for (int frame = 0; frame <= kFrames; ++frame) {
      moment.fraction = static_cast<double>(frame) / kFrames;
      const std::vector<Point> now = wagonsIn(*scene, stage, moment);
      for (std::size_t wagon = 0; wagon < now.size(); ++wagon) {
        farthest = std::max(farthest, (now[wagon] - last[wagon]).length());
        for (std::size_t other = 0; other < wagon; ++other)
          nearest = std::min(nearest, (now[wagon] - now[other]).length());
      }
      last = now;
    }
  }
  CHECK(farthest < length / 2);
  CHECK(nearest > length * 0.8);
}

TEST_CASE("on a phone, a wagon of the Inglenook is large enough for a finger") {
  const auto yard = Shunt::kFamily.open({{"start", "a//"}, {"goal", "/a/"}});
  const Picture picture = testing::pictureOf(*makeScene(*yard, "yard"), kStages[2], Moment::at(yard->start()));
  const Rect box = testing::pressOn(picture, 0, 0).box;
  CHECK(std::min(box.width, box.height) > 36);
}

TEST_CASE("a step names the wagons that change track") {
  const auto yard = Shunt::kFamily.open({{"start", "4,7,2//"}, {"goal", "4/7/2"}});
  const auto scene = makeScene(*yard, "yard");
  const auto plan = replay(*yard, std::vector<Step>{{{.from = 0, .load = 2}}, {{.from = 1, .load = 1}}}).plan;
  CHECK(scene->describeAt(plan->step(0), *plan, 0).english() == "take 7 and 2 from A");
  CHECK(capitalized(scene->describeAt(plan->step(1), *plan, 1)).english() == "Leave 7 on B");
}

TEST_CASE("the yard fills its stage one way and most of it the other, and gives each track's capacity") {
  const auto yard = Shunt::kFamily.open({{"start", "7,4/5,3,1/6,2,8"}, {"goal", "2,6,1,7,8/*/*"}});
  for (const Rect& stage : {kStages[0], kStages[2], Rect{0, 0, 1500, 640}}) {
    const Picture picture = testing::pictureOf(*makeScene(*yard, "yard"), stage, Moment::at(yard->start()));
    const Rect extent = picture.fit().value().extent;
    CHECK(std::max(extent.width / stage.width, extent.height / stage.height) > 0.99);
    CHECK(std::min(extent.width / stage.width, extent.height / stage.height) > 0.7);
    for (const std::string_view sign : {"2 of 5", "3 of 3", "Headshunt: 0 of 3"})
      CHECK(std::ranges::count(testing::labelsOf(picture), sign,
                               [](const Label& label) { return label.text.english(); }) > 0);
  }
}

TEST_CASE("the status line counts the wagons in place") {
  const auto yard = Shunt::kFamily.open({{"start", "a,b,d/c/"}, {"goal", "a,b,c/*/*"}});
  CHECK(makeScene(*yard, "yard")->remarkOn(yard->start()).english() == "2 of 3 in place");
}

}  // namespace
}  // namespace stackyard::shunt
