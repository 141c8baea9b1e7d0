#include "core/random.hpp"
#include "scenes/scene.hpp"
#include "support/puzzle_checks.hpp"

namespace stackyard {

TEST_CASE("cups and circles never speak of discs or pegs") {
  Random random(1);
  for (const char* link :
       {"discs=3", "graph=cyclic&seed=1", "graph=linear", "graph=star&pegs=4&parallel=disjoint&discs=3",
        "graph=AB,BC,CA&parallel=batch&discs=3", "parallel=simultaneous&seed=2"}) {
    const auto puzzle = openPuzzle(testing::settingsIn(link));
    const auto plan = puzzle->construct().plan;
    for (const char* view : {"cups", "circles"}) {
      const auto scene = makeScene(*puzzle, view);
      Texts told = scene->rulesInWords();
      told.push_back(scene->describe({{.from = 0, .to = 1}}));
      for (Count index = 0; index < plan->length(); index += 1) {
        told.push_back(scene->describe(plan->step(index)));
        told.push_back(scene->reworded(plan->phase(index)));
        for (int tries = 0; tries < 10; ++tries) {
          Position position = plan->positionAfter(index);
          Step step(puzzle->isParallel() ? 2 : 1);
          for (Move& move : step) move = {.from = random.between(-1, 2), .to = random.below(5)};
          if (const auto refusal = takeStep(*puzzle, position, step)) told.push_back(scene->explain(*refusal));
        }
      }
      for (const Text& text : told) {
        const std::string words = lowercase(text.english());
        CAPTURE(words);
        REQUIRE(!(words.contains("disc") || words.contains("peg")));
      }
    }
  }
}

}  // namespace stackyard
