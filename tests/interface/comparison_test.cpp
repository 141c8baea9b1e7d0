#include "core/common_settings.hpp"
#include "formats/link.hpp"
#include "player/linking.hpp"
#include "puzzles/catalog.hpp"
#include "stage/comparison_view.hpp"
#include "support/page_rig.hpp"

namespace stackyard {
namespace {

struct ComparisonRig : PageRig {
  void settle() {
    engine.runAll();
    player.tick(0);
  }

  [[nodiscard]] std::string positionOf(int side) const {
    return writePosition(player.task(), player.comparison()->timelineOf(side).position());
  }

  /// All that the two halves and the commentary say.
  std::string words() {
    Texts all;
    for (const int side : {0, 1}) {
      const PlanSummary plan = summaryOf(player, side, stage.scene());
      all.insert(all.end(), {plan.name, plan.totals, plan.progress, plan.now});
    }
    all.insert(all.end(), {partingInWords(player), differenceInWords(player)});
    return withSemicolons(all).english();
  }

  void checkLinkShowsTheSame() {
    ComparisonRig receiver;
    REQUIRE(receiver.player.openLink(writeFragment(settingsToShare(player))));
    REQUIRE(receiver.player.comparison() != nullptr);
    for (const int side : {0, 1}) CHECK(receiver.positionOf(side) == positionOf(side));
    receiver.settle();
    CHECK(receiver.words() == words());
  }
};

}  // namespace

TEST_CASE_FIXTURE(ComparisonRig, "an attempt and the solver's plan share a timeline, and the attempt comes back") {
  player.openLink("discs=2&mode=play");
  CHECK_FALSE(controls(Medium::text).at("compare"));
  for (const Move& move : {Move{0, 1}, {0, 2}, {1, 0}, {0, 2}}) player.attempt()->move(move);
  act("compare");
  checkMediaAgree();
  act("parting");
  CHECK(words().contains("2 of 4; Next: disc 1 from B to A"));
  act("forward");
  CHECK(words() ==
        "The attempt; 4 moves; 3 of 4; Move 3: disc 1 from B to A; The solver's plan; 3 moves  ·  proven best; "
        "3 of 3; Move 3: disc 1 from B to C; They part at move 3; The second plan saves 1 move.");
  act("last");
  CHECK(positionOf(0) == "//2,1");
  CHECK(positionOf(1) == "//2,1");
  act("back");
  checkLinkShowsTheSame();
  act("stop comparing");
  CHECK(player.timeline().step() == 4);
  CHECK_FALSE(player.attempt()->assisted());
  act("undo change");
  CHECK(positionOf(0) == "1//2");
}

TEST_CASE_FIXTURE(ComparisonRig, "a list that stops short is compared in every puzzle") {
  for (const Family* family : families()) {
    CAPTURE(family->name);
    REQUIRE(player.load(readLink(family->examples.front().link)));
    settle();
    const Plan& best = *player.solution().plan;
    player.showList(judgeList(player.task(), std::array{best.step(0), best.step(1), best.step(2)}));
    act("compare");
    act("last");
    CHECK(player.comparison()->parting() == Count(3));
    CHECK(words().contains("short of the goal"));
    CHECK(words().contains("They agree until the first one stops"));
    CHECK(player.task().isGoal(player.comparison()->timelineOf(1).position()));
    CHECK(!stage.draw({0, 0, 900, 400}, palette(false)).layers().front().shapes.empty());
    checkLinkShowsTheSame();
    act("stop comparing");
    CHECK(player.list()->replayed.plan->size() == 3);
  }
}

TEST_CASE_FIXTURE(ComparisonRig, "on the crane's clock, the quicker plan ends first though it has more moves") {
  REQUIRE(player.openLink("puzzle=retrieve&start=9,10,2/4,5,7,3//6,1,8&tiers=5&crane=rtg"));
  act("compare");
  settle();
  Comparison& comparison = *player.comparison();
  const Plan& shortest = comparison.timelineOf(0).plan();
  const Plan& quickest = comparison.timelineOf(1).plan();
  REQUIRE(shortest.length() < quickest.length());
  REQUIRE(craneTimeOf(quickest) < craneTimeOf(shortest));
  player.play();
  player.tick(toSeconds(craneTimeOf(quickest) + craneTimeOf(shortest)) / 2 / player.page().number(setting::kPace));
  CHECK(comparison.timelineOf(0).moment().moving());
  CHECK((comparison.timelineOf(1).atEnd() && !comparison.timelineOf(1).moment().moving()));
  player.seek(2);
  checkLinkShowsTheSame();
}

TEST_CASE_FIXTURE(ComparisonRig, "a link that has nothing to compare, or is an exercise, opens and says so") {
  for (const char* link : {"discs=2&compare=solver", "puzzle=premarshal&compare=objective",
                           "discs=3&mode=exercise&plan=2.3.CB&step=2&compare=solver",
                           "puzzle=premarshal&crane=rtg&mode=exercise&compare=objective"}) {
    CAPTURE(link);
    REQUIRE(player.openLink(link));
    CHECK(player.comparison() == nullptr);
    CHECK(player.notice().tone == Tone::warning);
    CHECK_FALSE(settingsToShare(player).has("compare"));
  }
}

TEST_CASE_FIXTURE(ComparisonRig, "an exercise is compared once it is solved, and an assignment never") {
  for (const bool assigned : {false, true}) {
    REQUIRE(player.openLink(concat("start=1//&goal=//1&mode=exercise", assigned ? "&tasks=1&learner=ana" : "")));
    settle();
    player.attempt()->move({0, 1});
    CHECK_FALSE(controls(Medium::text).contains("compare"));
    CHECK_FALSE(player.change("compare", "solver"));
    player.attempt()->move({1, 2});
    CHECK(controls(Medium::text).contains("compare") == !assigned);
    CHECK(player.change("compare", "solver") == !assigned);
  }
}

}  // namespace stackyard
