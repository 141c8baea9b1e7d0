#include "puzzles/assignment.hpp"

#include <set>

#include "core/simulator.hpp"
#include "puzzles/catalog.hpp"
#include "support/fragment.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

/// By breadth-first search over the rules alone; -1 without a solution.
int plainOptimum(const Puzzle& puzzle) {
  std::set<Position> seen{puzzle.start()};
  std::vector<Position> level{puzzle.start()};
  for (int depth = 0; !level.empty(); ++depth) {
    std::vector<Position> next;
    for (const Position& position : level) {
      if (puzzle.isGoal(position)) return depth;
      for (Step step : puzzle.legalSteps(position, SIZE_MAX)) {
        Position after = position;
        takeStep(puzzle, after, step);
        if (seen.insert(after).second) next.push_back(after);
      }
    }
    level = std::move(next);
  }
  return -1;
}

/// A pile's is that with the fewest places.
int plainOptimumOf(Settings settings) {
  if (settings.raw("puzzle") != "pile") return plainOptimum(*openPuzzle(settings));
  for (int places = 0;; ++places) {
    settings.set("places", concat(places));
    if (const int optimum = plainOptimum(*openPuzzle(settings)); optimum >= 0) return optimum;
  }
}

std::string startsOf(const Settings& assignment) {
  std::vector<std::string> starts;
  for (const Draw& draw : tasksOf(assignment).tasks) starts.emplace_back(speltOut(*draw.puzzle).raw("start"));
  return join(starts, " ");
}

}  // namespace

TEST_CASE("a learner's tasks are those that any exact search would choose") {
  for (const char* link :
       {"discs=4&difficulty=9..12", "discs=4&pegs=4&difficulty=7..8", "discs=3&graph=cyclic",
        "puzzle=premarshal&stacks=3&fill=2&difficulty=4..5", "puzzle=retrieve&stacks=3&difficulty=5..6",
        "puzzle=pile&elements=5&difficulty=7..8", "puzzle=shunt&wagons=3&difficulty=4..6"}) {
    for (const char* learner : {"ana", "2024-0117"}) {
      Settings settings = testing::settingsIn(concat(link, "&seed=3&tasks=2&learner=", learner));
      CAPTURE(link);
      const auto [least, most] = readDifficulty(settings);
      Draws seeds(settings);
      for (const Draw& draw : tasksOf(settings).tasks) {
        int optimum = -1;
        while (least > optimum || (most && *most < optimum)) {
          settings.set("seed", concat(seeds.nextSeed()));
          optimum = plainOptimumOf(settings);
        }
        CHECK(concat(draw.seed) == settings.raw("seed"));
        CHECK(draw.optimum() == optimum);
      }
    }
  }
}

TEST_CASE("a learner's tasks are pinned for good") {
  const std::vector<std::pair<const char*, const char*>> pinned{
      {"discs=5&difficulty=10..15&tasks=3&learner=ana", "3/2,1/5,4 4/2,1/5,3 2,1/4/5,3"},
      {"discs=5&difficulty=10..15&tasks=1&learner=ana&seed=1", "1/5,4,2/3"},
      {"discs=5&difficulty=10..15&tasks=1&learner=王芳", "1/4,3/5,2"},
      {"discs=6&pegs=4&tasks=2&learner=s1234567&seed=9007199254740991", "6,1/5,4,2/3/ 5//6,2/4,3,1"},
      {"puzzle=premarshal&stacks=4&difficulty=6..9&tasks=2&learner=ana",
       "12,11,2/4,5,9/8,7,10/1,3,6 2,12,8/10,5,3/11,6,7/4,9,1"},
      {"puzzle=retrieve&stacks=4&difficulty=6..9&tasks=2&learner=ana",
       "2,12,8/10,5,3/11,6,7/4,9,1 1,10,3/9,2,4/7,11,8/5,6,12"},
      {"puzzle=pile&elements=6&difficulty=8..10&tasks=1&learner=ana", "a,b,d/a,d/a,e/f/c"},
      {"puzzle=shunt&wagons=5&difficulty=5..9&tasks=2&learner=ana", "3,5,1//4,2 2,1,4/3,5/"},
  };
  for (const auto& [link, starts] : pinned) CHECK(startsOf(testing::settingsIn(link)) == starts);
}

TEST_CASE("blanks, ASCII case, budgets and further tasks leave a learner's tasks as they are") {
  const auto starts = [](std::string_view more) { return startsOf(testing::settingsIn(concat("discs=5&", more))); };
  CHECK(starts("learner= Ana  RUIZ&work=0&threads=1&time=0.001&seed=0") == starts("learner=ana ruiz"));
  CHECK(starts("learner=ana&tasks=4").starts_with(starts("learner=ana&tasks=2")));
  CHECK(starts("learner=ana") != starts("learner=anna"));
}

TEST_CASE("a task that the search can't decide ends the drawing") {
  const Settings beyond = testing::settingsIn("discs=200&pegs=6&tasks=1");
  CHECK(testing::errorOf([&] { tasksOf(beyond); }).starts_with("The search couldn't prove the optimum"));
}

TEST_CASE("an assignment's identity follows its tasks, not their spelling") {
  const auto identity = [](std::string_view link) { return identityOf(testing::settingsIn(link)); };
  CHECK(identity("tasks=1&difficulty=7") == identity("discs=5&seed=0&difficulty=7..7&learner=x&theme=dark"));
  for (const char* other : {"tasks=2", "seed=1", "discs=4", "difficulty=2..9", "rule=relaxed", "programmed=true"})
    CHECK(identity(other) != identity("tasks=1"));
}

}  // namespace stackyard
