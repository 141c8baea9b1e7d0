// Calls and searches on the timeline, through the controls that the mirror has.
#include "formats/link.hpp"
#include "interface/interface.hpp"
#include "player/linking.hpp"
#include "stage/narration.hpp"
#include "support/queued_engine.hpp"
#include "support/quiet_host.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

struct FigureRig {
  testing::QueuedEngine engine{20'000};
  Player player{engine};
  Stage stage{player};
  testing::QuietHost host;
  Interface interface{stage, host};

  void open(std::string_view link) {
    REQUIRE(player.openLink(link));
    settle();
  }

  void settle() {
    engine.runAll();
    while (player.searchPlayback().preparing()) player.tick(1);
    if (!player.transport().playing()) player.tick(1);
  }

  void act(std::string_view id, const std::string& value = "") {
    interface.act(id, value);
    settle();
  }

  /// All of the panel's text form.
  std::string panel() {
    std::string text;
    for (const Block& block : interface.describe(Medium::text).panel) {
      text += block.text.english() + "\n";
      for (const Texts& row : block.table) text += withSemicolons(row).english() + "\n";
      if (block.currentRow) text += concat("row ", *block.currentRow, "\n");
    }
    return text;
  }

  std::string link() { return writeFragment(settingsToResume(player, kLongestLink)); }

  void checkLinkRestores() {
    FigureRig other;
    other.open(link());
    CHECK(other.panel() == panel());
    CHECK(other.player.moment().after == player.moment().after);
  }
};

}  // namespace

TEST_CASE_FIXTURE(FigureRig, "stepping into goes through every event, each of which has a link, and back again") {
  for (const char* task : {"discs=2&program=c", "discs=3&rule=relaxed", "discs=4&pegs=5"}) {
    open(concat(task, "&tab=recursion"));
    std::vector<std::string> seen{panel()};
    while (!seen.back().contains("0 calls under way")) {
      act("step into");
      REQUIRE(panel() != seen.back());
      seen.push_back(panel());
      checkLinkRestores();
    }
    CHECK(player.timeline().atEnd());
    for (; !seen.empty(); seen.pop_back()) {
      CHECK(panel() == seen.back());
      act("step back");
    }
    CHECK_FALSE(link().contains("event"));
  }
}

TEST_CASE_FIXTURE(FigureRig, "over and out take whole calls of 64 discs, and the stage lights the present sub-tower") {
  open("discs=64&tab=recursion");
  act("step over");
  CHECK(panel().contains("hanoi(63, A, B, C) has returned."));
  CHECK(player.timeline().step() == (Count(1) << 63) - 1);
  checkLinkRestores();
  act("step over");
  CHECK(panel().contains("hanoi(64, A, C, B) makes move 9,223,372,036,854,775,808."));
  act("step into");
  act("step into");
  CHECK(interface.describe(Medium::canvas).lit.size() == 62);
  act("step out");
  CHECK(panel().contains("hanoi(62, B, A, C) has returned."));
  CHECK(interface.describe(Medium::canvas).lit.size() == 63);

  // The transport still goes by moves, and another task starts afresh.
  act("forward");
  CHECK(panel().contains("hanoi(63, B, C, A) makes move"));
  act("step into");
  const std::string before = panel();
  player.change("discs", "2");
  CHECK(panel().contains("hanoi(2, A, C, B) is called."));
  act("undo change");
  CHECK(panel() == before);
}

TEST_CASE_FIXTURE(FigureRig, "stepping never makes a player's moves for them") {
  open("discs=1&mode=play&tab=recursion&event=99");
  CHECK(panel().contains("hanoi(0, A, B, C) has returned."));
  act("step into");
  CHECK(player.timeline().length() == 0);
  CHECK(player.notice().text.english().starts_with("The moves on the timeline don't reach"));
}

TEST_CASE_FIXTURE(FigureRig, "the transport plays, steps and scrubs a search, and then has the plan back") {
  open("discs=3&tab=graph&step=2");
  act("search", "breadth-first");
  act("forward");
  act("forward");
  CHECK(panel().contains("Breadth-first; 2; 2; …"));
  CHECK(writePosition(player.puzzle(), player.moment().after) == "3,2/1/");
  CHECK(panel().contains("3,2//1; 3/1/2\n"));
  checkLinkRestores();
  act("step", "9");
  act("back");
  act("search", "two-way");
  CHECK(link().contains("search=two-way&expanded=8"));
  act("play");
  player.tick(100);
  CHECK(narrateStep(stage).text.english() == "Two-way has found a path of 7 moves");
  CHECK((player.transport().atEnd() && !player.transport().running()));

  act("tab", "moves");
  act("forward");
  CHECK(player.timeline().step() == 3);
  act("tab", "graph");
  CHECK(player.transport().atEnd());
  player.change("discs", "2");
  settle();
  CHECK(player.transport().step() == 0);
}

TEST_CASE_FIXTURE(FigureRig, "a link to a search waits for the graph and the solver, and may play it") {
  open("puzzle=shunt&sidings=3,2&headshunt=2&wagons=3&seed=1&panels=transport,graph&search=a-star&expanded=2");
  CHECK((player.showsSearch() && player.transport().step() == 2));
  open("discs=3&tab=graph&search=depth-first&autoplay=true");
  for (int frame = 0; frame < 100; ++frame) player.tick(1);
  CHECK((player.transport().atEnd() && player.timeline().step() == 0));
}

TEST_CASE_FIXTURE(FigureRig, "a graph that is too large says so, and an attempt or exercise keeps its timeline") {
  open("discs=12&tab=graph&search=a-star");
  CHECK(panel().contains("too large to search here: it has more than 10,000 positions"));
  act("forward");
  CHECK(player.timeline().step() == 1);
  open("discs=2&mode=play&tab=graph&search=a-star");
  CHECK((!player.showsSearch() && panel().contains("shown at their end")));
  open("discs=2&mode=exercise&tab=graph&search=a-star&expanded=3");
  CHECK((player.moment().after == player.puzzle().start() && !panel().contains("Frontier")));
}

}  // namespace stackyard
