#include "core/random.hpp"
#include "core/simulator.hpp"
#include "puzzles/catalog.hpp"
#include "scenes/hanoi/table.hpp"
#include "support/testing.hpp"

namespace stackyard::hanoi {
namespace {

bool anyTwoOverlap(const Table& table) {
  for (const Placed& first : table.solids) {
    for (const Placed& second : table.solids) {
      const Point apart = first.at - second.at;
      const double reach = (table.width(first.disc) + table.width(second.disc)) / 2;
      if (first.disc < second.disc && std::abs(apart.x) < reach - 1 && std::abs(apart.y) < table.thickness - 1)
        return true;
    }
  }
  return false;
}

}  // namespace

TEST_CASE("the moves of a parallel step never pass through each other") {
  Random random(11);
  for (const char* parallel : {"disjoint", "simultaneous", "batch"}) {
    for (const char* rule : {"classic", "relaxed"}) {
      const auto puzzle = openPuzzle({{"discs", "6"}, {"pegs", "4"}, {"parallel", parallel}, {"rule", rule}});
      Moment moment = Moment::at(puzzle->start());
      for (int turn = 0; turn < 40; ++turn) {
        const std::vector<Step> steps = puzzle->legalSteps(moment.after, 200);
        moment.before = moment.after;
        moment.moves = steps[random.below(static_cast<int>(steps.size()))];
        REQUIRE_FALSE(takeStep(*puzzle, moment.after, moment.moves));
        CAPTURE(describeStep(*puzzle, moment.moves).english());
        for (int frame = 0; frame <= 50; ++frame) {
          moment.fraction = frame / 50.0;
          const Marks marks;
          REQUIRE_FALSE(
              anyTwoOverlap(Table(static_cast<const Hanoi&>(*puzzle), Solid::disc, {0, 0, 800, 500}, moment, marks)));
        }
      }
    }
  }
}

}  // namespace stackyard::hanoi
