#include "formats/link.hpp"
#include "player/linking.hpp"
#include "player/player.hpp"
#include "puzzles/catalog.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

struct HistoryRig {
  testing::QueuedEngine engine;
  Player player{engine};

  [[nodiscard]] std::string link() const { return writeFragment(settingsToShare(player)); }
  void undo() { REQUIRE(player.restore(player.history().previous().value())); }
  void redo() { REQUIRE(player.restore(player.history().next().value())); }
};

}  // namespace

TEST_CASE_FIXTURE(HistoryRig, "each change of the task is one entry, which comes back with its attempt") {
  const std::vector<std::function<void()>> changes{
      [this] { player.change("discs", "4"); },
      [this] { player.change("seed", "1"); },
      [this] { player.change("puzzle", "shunt"); },
      [this] { player.openExample(families().back()->examples.front()); },
      [this] { player.edit({.move = {.from = 0, .to = 1, .item = 1}}); },
      [this] { player.files().open("3,2/1/"); },
      [this] { player.checker().check("A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C", ""); },
      [this] { player.visitLink("rule=relaxed&discs=7&step=3"); },
      [this] { player.restartAttempt(); },
  };
  for (const auto& change : changes) {
    CAPTURE(&change - changes.data());
    player.openLink("discs=3&mode=play&view=cups");
    player.attempt()->move({.from = 0, .to = 1});
    player.attempt()->move({.from = 0, .to = 2});
    player.attempt()->undo();
    const std::string before = link();
    change();
    engine.runAll();
    const std::string after = link();
    REQUIRE(after != before);

    undo();
    CHECK(link() == before);
    CHECK(player.attempt()->wasWasted(1));
    CHECK_FALSE(player.history().previous());
    redo();
    CHECK(link() == after);
    CHECK_FALSE(player.history().next());
  }
}

TEST_CASE_FIXTURE(HistoryRig, "the best plan comes back without a search, and a search that was cut short goes on") {
  player.openLink("pegs=4&discs=8&seed=1");
  engine.runAll();
  const auto plan = player.solution().plan;
  player.change("seed", "2");
  undo();
  CHECK(player.solution().plan == plan);
  CHECK_FALSE(player.search().running());
  engine.runAll();
  CHECK(player.solution().plan == plan);

  redo();
  CHECK(player.search().running());
  engine.runAll();
  CHECK(player.solution().status() == Status::optimal);
}

TEST_CASE_FIXTURE(HistoryRig, "searching again makes no entry, and never loses the best plan") {
  player.openLink("puzzle=premarshal&stacks=8&fill=6&seed=1&work=200000");
  engine.runAll();
  const Solution best = player.solution();
  REQUIRE(best.status() == Status::feasible);
  player.change("work", "1000");
  player.change("time", "1");
  CHECK(player.search().running());
  engine.runAll();
  CHECK(player.solution().cost() == best.cost());
  CHECK(player.solution().bound() == best.bound());
  CHECK_FALSE(player.history().previous());
}

TEST_CASE_FIXTURE(HistoryRig, "bad input and the page's own settings make no entry, and the look outlasts an undo") {
  player.change("discs", "many");
  player.visitLink("rule=loose");
  player.change("mode", "play");
  CHECK_FALSE(player.history().previous());
  player.change("discs", "2");
  player.change("theme", "dark");
  player.change("lang", "en");
  player.change("mode", "watch");
  undo();
  CHECK(link() == "v=1&mode=play&theme=dark&lang=en");
}

TEST_CASE_FIXTURE(HistoryRig, "a new change drops what was undone, and a host's load drops all") {
  player.change("discs", "2");
  const int undone = player.history().current();
  undo();
  player.change("discs", "3");
  CHECK_FALSE(player.restore(undone));
  player.load({{"discs", "4"}});
  CHECK_FALSE(player.history().previous());

  for (int seed = 0; seed < 150; ++seed) player.change("seed", concat(seed));
  while (player.history().previous()) undo();
  CHECK(player.task().settings().raw("seed") == "50");
}

TEST_CASE_FIXTURE(HistoryRig, "undoing a drag stays in the editor, and leaving that resumes the attempt") {
  player.openLink("discs=2&mode=play");
  player.attempt()->move({.from = 0, .to = 1});
  player.setEditing(Side::start);
  REQUIRE(player.edit({.move = {.from = 0, .to = 2, .item = 1}}));
  undo();
  CHECK(player.editing() == Side::start);
  player.setEditing(std::nullopt);
  CHECK(player.mode() == Mode::play);
  CHECK(player.timeline().step() == 1);
}

}  // namespace stackyard
