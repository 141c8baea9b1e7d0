#include "scenes/figures/graph_figure.hpp"

#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard::figures {
namespace {

struct Rig {
  testing::QueuedEngine engine;
  Player player{engine};
  GraphFigure figure;

  void settle() {
    while (!figure.update(player, {0, 0, 900, 900})) {
    }
  }

  void clickOn(const Position& position) {
    settle();
    const auto pick = figure.pick(player, figure.camera().toScreen(figure.map().placeOf(position)));
    REQUIRE(pick.has_value());
    figure.goTo(player, *pick);
    CHECK(player.timeline().position() == position);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Rig, "a click on a laid-out graph seeks along the plan, and elsewhere takes the shortest way") {
  player.openLink("discs=2&pegs=4");
  clickOn({{}, {}, {}, {2, 1}});
  CHECK_FALSE(player.list());
  clickOn({{}, {2, 1}, {}, {}});
  CHECK(player.list());
  CHECK(player.timeline().step() == 3);
}

TEST_CASE_FIXTURE(Rig, "when playing, a click on a neighbour is a move, and one further off changes nothing") {
  for (const char* link : {"discs=2&pegs=4&mode=play", "discs=2&mode=play"}) {
    player.openLink(link);
    Position position = player.puzzle().start();
    position[0] = {2};
    position[1] = {1};
    clickOn(position);
    const Position goal = player.puzzle().goal().value();
    settle();
    figure.goTo(player, figure.pick(player, figure.camera().toScreen(figure.map().placeOf(goal))).value());
    CHECK(player.timeline().position() == position);
    CHECK(player.attempt()->steps().size() == 1);
    CHECK_FALSE(player.history().previous());
  }
}

}  // namespace stackyard::figures
