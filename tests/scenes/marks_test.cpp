#include "support/playing.hpp"

namespace stackyard {
namespace {

struct Shown {
  std::string_view link;
  std::string_view view;
};

constexpr auto kEveryScene = std::to_array<Shown>({{"discs=3", "towers"},
                                                   {"discs=3", "cups"},
                                                   {"discs=3", "circles"},
                                                   {"discs=3", "all"},
                                                   {"puzzle=premarshal&start=4,9,2/7,1,6/3,8,5/", "bay"},
                                                   {"puzzle=retrieve&start=1,8,9/7,2,6/", "bay"},
                                                   {"puzzle=pile", "slabs"},
                                                   {"puzzle=pile", "cards"},
                                                   {"puzzle=pile", "graphs"},
                                                   {"puzzle=pile", "union"},
                                                   {"puzzle=shunt", "yard"}});

using testing::shapesOf;

TEST_CASE("in every scene, lit items keep their colours and the others lose theirs") {
  for (const auto& [link, view] : kEveryScene) {
    INFO(concat(link, " ", view));
    const auto puzzle = openPuzzle(testing::settingsIn(link));
    const auto scene = makeScene(*puzzle, view);
    const auto shapesWith = [&](const std::vector<Item>& lit) {
      return shapesOf(testing::pictureOf(*scene, testing::kStages[0], Moment::at(puzzle->start()), {.lit = lit}));
    };
    const auto alike = [](const std::vector<Shape>& one, const std::vector<Shape>& other) {
      return std::ranges::equal(one, other, {}, &Shape::fill, &Shape::fill);
    };
    std::vector<Item> all;
    for (const Stack& stack : puzzle->start()) all.insert(all.end(), stack.rbegin(), stack.rend());
    CHECK(alike(shapesWith(all), shapesWith({})));
    for (const Item item : all) {
      std::vector<Item> others = all;
      std::erase(others, item);
      CHECK(!alike(shapesWith(others), shapesWith({})));
    }
  }
}

TEST_CASE("in every scene, the last move has an arrow on the stage once it has ended") {
  for (const auto& [link, view] : kEveryScene) {
    INFO(concat(link, " ", view));
    const auto puzzle = openPuzzle(testing::settingsIn(link));
    const auto plan = testing::solveWithin(*puzzle).plan;
    const auto scene = makeScene(*puzzle, view);
    for (const Rect& stage : testing::kStages) {
      const auto arrowheads = [&](const Moment& moment) {
        const Picture picture = testing::pictureOf(*scene, stage, moment, {.lastMove = true});
        CHECK(testing::staysWithin(picture, stage));
        return std::ranges::count_if(shapesOf(picture), [&](const Shape& shape) {
          return shape.taper == 1 && shape.fill == picture.colours().accent;
        });
      };
      CHECK(arrowheads(Moment::at(puzzle->start())) == 0);
      for (Count step = 0; step < plan->length(); step += 1) {
        Moment moment = testing::momentOf(*plan, step);
        CHECK(arrowheads(moment) == (view == "all" ? 3 : 1));
        moment.fraction = 0.5;
        CHECK(arrowheads(moment) == 0);
      }
    }
  }
}

}  // namespace
}  // namespace stackyard
