// A link, a reload and a download keep what was on screen.
#include "player/linking.hpp"

#include <algorithm>

#include "formats/link.hpp"
#include "stage/narration.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

struct LinkRig {
  testing::QueuedEngine engine;
  Player player{engine};
  Stage stage{player};

  void finishJobs() {
    for (int round = 0; round < 2; ++round) {
      engine.runAll();
      player.tick(0);
    }
  }

  void open(std::string_view link) {
    REQUIRE(player.openLink(link));
    finishJobs();
  }

  void check(const std::string& moves) {
    player.checker().check(moves, "");
    finishJobs();
  }

  std::string download() {
    std::string file;
    player.files().exportAs("json", [&file](std::string_view /*name*/, std::string_view content) { file = content; });
    finishJobs();
    return file;
  }

  void upload(const std::string& file) {
    player.files().open(file);
    finishJobs();
    REQUIRE(player.files().failure().empty());
  }

  [[nodiscard]] std::string link() const { return writeFragment(settingsToShare(player)); }
  [[nodiscard]] std::string address() const { return writeFragment(settingsToResume(player)); }
  [[nodiscard]] std::string badge() const { return narrateStanding(player).text.english(); }
  void move(int from, int to) const { player.attempt()->move({.from = from, .to = to}); }
};

constexpr const char* kUnprovenPile = "puzzle=pile&elements=40&seed=28&work=300";
constexpr const char* kHardBay = "puzzle=premarshal&stacks=8&fill=6&seed=1";
constexpr const char* kTwoDiscs = "A -> B\nA -> C\nB -> C\n";
constexpr const char* kThreeDiscs = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n";

}  // namespace

TEST_CASE_FIXTURE(LinkRig, "open places stay open in a link, the address and a file") {
  open(kUnprovenPile);
  const Cost sent = player.solution().cost();
  REQUIRE(sent.resource == 8);
  CHECK(badge().contains("places: 8; none needs fewer than"));
  const std::string file = download();
  const auto checkReceived = [&] {
    CHECK_FALSE(player.task().settings().has("places"));
    CHECK(player.solution().cost() == sent);
    CHECK(player.solution().status() == Status::feasible);
  };
  for (const std::string& fragment : {link(), address()}) {
    open(fragment + "&work=3000000");
    checkReceived();
    CHECK(player.search().solution().resource == 7);
  }
  upload(file);
  checkReceived();
}

TEST_CASE_FIXTURE(LinkRig, "an attempt outlasts the solver's finding that fewer places will do") {
  player.openLink("puzzle=pile&start=a,b,c&goal=c,b,a&mode=play");
  player.attempt()->move({.from = 0, .to = 1, .item = 2});
  finishJobs();
  REQUIRE(player.solution().resource == 0);
  CHECK(player.timeline().step() == 1);
  open(link());
  CHECK(player.timeline().step() == 1);
  player.restartAttempt();
  CHECK(player.puzzle().settings().raw("places") == "0");
}

TEST_CASE_FIXTURE(LinkRig, "a list that parks more than the pile needs is as faulty for whoever gets it") {
  open("puzzle=pile&start=a,b,c&goal=c,b,a");
  check("park c\nbuild c\nbuild b\nbuild a\n");
  REQUIRE(player.list()->replayed.refusal.value().rule == "no-free-place");
  CHECK_FALSE(player.task().settings().has("places"));
  open(link());
  CHECK(player.list()->replayed.refusal.value().rule == "no-free-place");
}

TEST_CASE_FIXTURE(LinkRig, "a chosen size travels, even the default one") {
  open("discs=5");
  open(address());
  player.change("tab", "check");
  CHECK(link() == "v=1&discs=5&tab=check");
  open(link());
  check(kThreeDiscs);
  CHECK(player.checker().tone() == Tone::bad);
  open(link());
  check(kTwoDiscs);
  CHECK(player.checker().tone() == Tone::bad);
}

TEST_CASE_FIXTURE(LinkRig, "the default size counts as chosen once it is set, and outlasts another edit") {
  open("discs=4&tab=check");
  player.change("discs", "5");
  player.change("rule", "relaxed");
  CHECK(link() == "v=1&rule=relaxed&discs=5&tab=check");
  open("tab=check");
  player.change("rule", "relaxed");
  CHECK(link() == "v=1&rule=relaxed&tab=check");
}

TEST_CASE_FIXTURE(LinkRig, "an inferred size doesn't stick") {
  open("tab=check");
  check(kTwoDiscs);
  for (const std::string& fragment : {link(), address()}) {
    open(fragment);
    CHECK(player.timeline().length() == 3);
    check(kThreeDiscs);
    CHECK(player.checker().tone() == Tone::good);
  }
}

TEST_CASE_FIXTURE(LinkRig, "a link to a passing check has its verdict, which an unreadable text takes down") {
  open("discs=2&tab=check");
  check(kTwoDiscs);
  const Text verdict = player.checker().findings().at(0);
  open(link());
  CHECK(player.checker().findings().at(0) == verdict);
  CHECK(player.checker().tone() == Tone::good);
  check("Good morning");
  CHECK(player.checker().tone() != Tone::good);
  CHECK(std::ranges::count(player.checker().findings(), verdict) == 0);
}

TEST_CASE_FIXTURE(LinkRig, "a faulty list travels as a file, with its illegal move") {
  // After reaching the goal, one moves from an empty peg and the other moves a disc 9.
  for (const char* faulty : {"discs=2&plan=4.3.BCF_BCAA", "discs=2&plan=4.3.BCF_DBKA"}) {
    CAPTURE(faulty);
    open(faulty);
    const std::string file = download();
    open("discs=3&mode=play");
    upload(file);
    REQUIRE(player.list() != nullptr);
    CHECK(player.timeline().length() == 3);
    CHECK(player.list()->replayed.refusal);
  }
}

TEST_CASE_FIXTURE(LinkRig, "an attempt keeps its wasted marks, illegal tries and help") {
  open("discs=3&mode=play");
  move(0, 1);
  move(0, 1);
  player.attempt()->askToFinish();
  player.seek(player.timeline().length());
  CHECK(link().contains("&illegal=1&wasted=BA&assisted=true&plan="));
  open(link());
  CHECK(player.attempt()->record().wasted == std::set<Count>{1});
  CHECK(player.attempt()->refusals() == 1);
  CHECK(narrateStep(stage).text.english().starts_with("Finished with help"));
  CHECK(narrateStep(stage).tone == Tone::plain);
}

TEST_CASE_FIXTURE(LinkRig, "a finish that is too long to list comes back at its step") {
  open("discs=64&mode=play");
  move(0, 2);
  player.attempt()->askToFinish();
  player.seek(Count(1) << 60);
  const Position position = player.timeline().position();
  open(link());
  CHECK(player.timeline().position() == position);
  CHECK(player.notice().text.empty());
}

TEST_CASE_FIXTURE(LinkRig, "the best plan outlasts Cancel, a reload and either mode, and more work goes on from it") {
  open(concat(kHardBay, "&work=1000"));
  const Count first = player.timeline().length();
  const std::string held = link();
  open(held + "&step=3&work=300000");
  const Count best = player.search().solution().plan->length();
  REQUIRE(best < first);
  CHECK(player.timeline().length() == first);
  CHECK(badge() == concat("This plan has ", first, " moves; a better one has ", best, " moves"));

  player.openLink(address());
  CHECK(player.timeline().length() == first);
  player.cancelSearch();
  CHECK(player.timeline().length() == best);
  CHECK(download().contains(concat(R"("length":")", best)));

  player.change("mode", "play");
  for (const std::string& fragment : {link(), address()}) {
    open(fragment + "&work=0");
    player.change("mode", "watch");
    CHECK(player.timeline().length() == best);
  }
  // While the search runs, the address has no plan to hold.
  player.change("work", "1");
  open(address());
  CHECK(player.timeline().length() == best);
}

TEST_CASE_FIXTURE(LinkRig, "a search that goes on from a plan gets further than one from scratch") {
  for (const char* task : {"puzzle=premarshal&stacks=12&fill=10&seed=1&work=30000",
                           "puzzle=retrieve&stacks=15&fill=15&seed=2&work=3000"}) {
    CAPTURE(task);
    open(task);
    const Count once = player.timeline().length();
    player.change("work", readLink(task).raw("work"));
    finishJobs();
    CHECK(player.timeline().length() < once);
  }
}

TEST_CASE_FIXTURE(LinkRig, "a construction that was only on show comes back without being pinned") {
  player.openLink("graph=cyclic&pegs=5&discs=6");
  player.seek(40);
  const Position position = player.timeline().position();
  REQUIRE(address().contains("method=gates"));
  for (int reload = 0; reload < 2; ++reload) {
    open(address());
    CHECK(player.timeline().position() == position);
    CHECK(player.betterPlanWaits());
  }
  player.showBestPlan();
  open(address());
  CHECK(badge() == "Shortest possible: 109 moves");

  open("graph=cyclic&pegs=5&discs=6&method=gates&step=40");
  open(address());
  CHECK(player.timeline().position() == position);
  CHECK_FALSE(player.betterPlanWaits());
}

TEST_CASE_FIXTURE(LinkRig, "a solver's plan is never taken for an attempt") {
  open("puzzle=premarshal&seed=4&step=3");
  const std::string figure = link();
  const std::string file = download();
  for (const char* mode : {"&mode=play", "&mode=exercise"}) {
    open(figure + mode);
    CHECK(player.timeline().length() == 0);
    CHECK(player.notice().text.empty());
    CHECK_FALSE(link().contains("plan="));
  }
  for (const std::string& text : {file, std::string("index.html#puzzle=premarshal&seed=4&plan=8.4.OEMXTHJL")}) {
    open("mode=play");
    upload(text);
    CHECK(player.mode() == Mode::watch);
  }
}

TEST_CASE_FIXTURE(LinkRig, "a released exercise keeps its steps, but a whole solution ahead of it isn't unaided") {
  open("discs=2&mode=exercise&step=3&plan=3.3.BCF");
  CHECK((player.helpAllowed() && !player.attempt()->assisted()));
  player.seek(0);
  open(link());
  CHECK((player.helpAllowed() && !player.attempt()->assisted()));
  open("discs=2&mode=exercise&plan=3.3.BCF");
  CHECK(player.timeline().length() == 3);
  CHECK((!player.helpAllowed() && player.attempt()->assisted()));
}

TEST_CASE_FIXTURE(LinkRig, "a parallel plan's moves stand beside its steps, not beside the bound") {
  open("parallel=disjoint&pegs=4&discs=20&method=overlap");
  CHECK(badge().starts_with("Best found: 259 steps ("));
  CHECK(badge().ends_with(" steps"));
}

TEST_CASE_FIXTURE(LinkRig, "bad values of a plan's settings are named") {
  for (const char* link : {"by=me", "best=x", "wasted=1", "illegal=-1", "assisted=perhaps"}) {
    CHECK_FALSE(player.openLink(link));
    CHECK(player.notice().text.english().contains(split(link, '=').front()));
  }
  open("discs=2&best=1.3.B");
  CHECK(player.notice().text.english().contains("best doesn't reach the goal"));
}

}  // namespace stackyard
