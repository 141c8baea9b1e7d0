#include <map>
#include <set>

#include "core/random.hpp"
#include "formats/link.hpp"
#include "formats/trial.hpp"
#include "player/linking.hpp"
#include "player/player.hpp"
#include "puzzles/solve.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

using Phase = Experiment::Phase;

/// One browser, whose page can be reloaded.
struct ExperimentRig {
  testing::QueuedEngine engine;
  std::shared_ptr<Storage> storage = std::make_shared<MemoryStorage>();
  std::optional<Player> player;

  void open(const std::string& link) { REQUIRE(player.emplace(engine, storage).openLink(link)); }
  void reload() { open(writeFragment(settingsToResume(*player))); }
  [[nodiscard]] Experiment& run() const { return *player->experiment(); }

  void move(const Move& move) {
    player->attempt()->move(move);
    player->tick(0);
  }

  /// Returns the keys that did it.
  std::string solveRound() {
    if (run().phase() == Phase::briefing) player->advanceExperiment();
    const auto plan = solve(*player->puzzle().startingAt(player->timeline().position()), {.work = 100'000}).plan;
    std::string keys;
    for (Count index = 0; index < plan->length(); index += 1) {
      const Move next = plan->step(index).front();
      keys += concat(letterName(next.from), letterName(next.to));
      move(next);
    }
    player->advanceExperiment();
    return keys;
  }

  std::string finish() {
    while (!run().isFinished()) solveRound();
    engine.runAll();
    return report("own");
  }

  [[nodiscard]] std::string report(std::string_view part) const { return run().results().report()[part].text(); }

  [[nodiscard]] std::string order() const {
    std::vector<std::string> views;
    for (const Round& round : run().rounds()) views.emplace_back(round.view);
    return join(views, " ");
  }

  void drop(std::initializer_list<std::string> texts) {
    Message files(Message::Kind::list);
    for (const std::string& text : texts) files.push(Message().set("name", "file.csv").set("bytes", text));
    player->files().addResults(files);
    engine.runAll();
  }
};

std::string fileOfClassmate(const std::string& link) {
  ExperimentRig classmate;
  classmate.open(link);
  return classmate.finish();
}

}  // namespace

TEST_CASE_FIXTURE(ExperimentRig, "the rounds are equally long, and share neither keys nor names") {
  for (const char* task : {"discs=3", "discs=3&graph=linear", "discs=2&graph=cyclic", "pegs=4&discs=3&graph=star",
                           "start=3/2,1/&goal=2,1/3/", "pegs=4&discs=4&seed=5"}) {
    CAPTURE(task);
    open(concat(task, "&mode=experiment"));
    const Count optimum = solve(player->task(), {.work = 100'000}).lowerBound;
    std::set<std::string> keys;
    std::set<std::string> names;
    while (!run().isFinished()) {
      for (const Item disc : {1, 2}) CHECK(names.insert(player->puzzle().itemName(disc)).second);
      const std::string typed = solveRound();
      CHECK(optimum == typed.size() / 2);
      keys.insert(typed);
    }
    CHECK(keys.size() == 3);
  }
}

TEST_CASE_FIXTURE(ExperimentRig, "numbered participants take the orders, or the pictures, in turn") {
  const auto orders = [this](std::string_view design) {
    std::map<std::string, int> counts;
    for (int number = 8; number < 14; ++number) {
      open(concat("discs=2&mode=experiment&participant=S0", number, design));
      ++counts[order()];
    }
    return counts;
  };
  CHECK(orders("").size() == 6);
  CHECK(orders("&design=between&seed=1") == std::map<std::string, int>{{"circles", 2}, {"cups", 2}, {"towers", 2}});
  CHECK(orders("&pictures=cups,circles&design=between") == std::map<std::string, int>{{"circles", 3}, {"cups", 3}});
  CHECK(orders("&pictures=cups,circles") == std::map<std::string, int>{{"circles cups", 3}, {"cups circles", 3}});
  CHECK(orders("&seed=3").size() == 1);
}

TEST_CASE_FIXTURE(ExperimentRig, "a seed's order is the released one, and its link keeps the task") {
  for (int seed = 0; seed < 12; ++seed) {
    std::vector<std::string> released{"circles", "towers", "cups"};
    Random(seed).shuffle(released);
    open(concat("start=2,1//&goal=//2,1&mode=experiment&seed=", seed));
    reload();
    CHECK(order() == join(released, " "));
    CHECK(nameOfTask(player->task()) == "start=2,1//&goal=//2,1");
  }
}

TEST_CASE_FIXTURE(ExperimentRig, "the file has each try with its distance and device, through a reload") {
  open("discs=2&mode=experiment&participant=1&practice=1");
  solveRound();
  player->advanceExperiment();
  player->setDevice("touch");
  move({0, 2});
  move({0, 2});
  reload();
  CHECK(run().phase() == Phase::playing);
  CHECK(player->timeline().position() == Position{{2}, {}, {1}});
  CHECK(player->attempt()->refusals() == 1);
  player->setDevice("keyboard");
  move({2, 1});
  player->advanceExperiment();
  std::vector<std::string> lines;
  for (const TrialRow& row : readTrialRows(finish())) {
    CHECK(row.task == "start=2,1//&goal=//2,1");
    lines.push_back(concat(row.round, " ", row.view, " ", row.from, row.to, " ", row.outcome, " ", row.distance, "/",
                           row.optimum, " ", row.device, " ", row.resumed));
  }
  lines.resize(6);
  CHECK(join(lines, "\n") ==
        "0 circles AB solved 0/1  FALSE\n"
        "1 circles AC moved 3/3 touch FALSE\n"
        "1 circles AC too-large 3/3 touch FALSE\n"
        "1 circles CB moved 2/3 keyboard TRUE\n"
        "1 circles  gave-up 2/3  TRUE\n"
        "2 towers BC moved 2/3 keyboard FALSE");
}

TEST_CASE_FIXTURE(ExperimentRig, "leaving, reloading, dropped files and the next participant discard nothing") {
  const std::string link = "discs=1&mode=experiment";
  open(link);
  const std::string drawn = order();
  solveRound();
  player->advanceExperiment();
  drop({fileOfClassmate(link), "a,b\n1,2\n"});
  CHECK(player->files().failure().english().contains("wasn't added"));
  CHECK(run().phase() == Phase::playing);

  player->leaveExperiment();
  CHECK(&player->puzzle() == &player->task());
  REQUIRE(player->restore(*player->history().previous()));
  CHECK(run().round().number == 2);
  const std::string own = finish();
  player->leaveExperiment();
  reload();
  open(link);
  engine.runAll();
  CHECK(order() == drawn);
  CHECK(report("own") == own);
  drop({own, report("merged")});
  CHECK(report("runs") == "2");

  run().forgetRun();
  reload();
  CHECK(!run().hasBegun());
  drop({fileOfClassmate("discs=2&mode=experiment")});
  reload();
  engine.runAll();
  CHECK(run().phase() == Phase::results);
  CHECK(report("runs") == "3");
  CHECK(run().results().report()["charts"].items().size() == 2);
}

TEST_CASE_FIXTURE(ExperimentRig, "a second window doesn't overwrite a run that has gone on") {
  open("discs=1&mode=experiment");
  Player other(engine, storage);
  other.openLink("discs=1&mode=experiment");
  finish();
  other.advanceExperiment();
  CHECK(other.experiment()->isFinished());
}

TEST_CASE_FIXTURE(ExperimentRig, "the teacher's link is for participants, and theirs has no id") {
  open("discs=3");
  player->setUpExperiment();
  for (const auto& [name, value] : Settings{{"discs", "2"}, {"participant", "ask"}, {"instructions", "Be quick"}})
    REQUIRE(player->change(name, value));
  CHECK(run().phase() == Phase::setup);
  open(writeFragment(settingsToShare(*player)));
  player->advanceExperiment();
  CHECK(run().phase() == Phase::briefing);
  player->identifyParticipant(" 2 ");
  reload();
  CHECK(order() == "towers cups circles");
  CHECK(player->page().raw("instructions") == "Be quick");

  open("discs=2&mode=experiment&participant=17");
  reload();
  CHECK(run().participant() == "17");
  CHECK(!settingsToShare(*player).has("participant"));
}

TEST_CASE_FIXTURE(ExperimentRig, "rules that a picture can't show are refused") {
  open("rule=relaxed&discs=3&mode=experiment&pictures=towers&sheet=setup");
  CHECK_FALSE(player->change("pictures", "towers,cups"));
  CHECK(player->notice().text.english().starts_with("Circles and cups can't show this rule"));
  for (const char* task : {"rule=relaxed", "rule=bottleneck", "puzzle=shunt", "start=1//&goal=1//"})
    CHECK_FALSE(player->openLink(concat(task, "&mode=experiment")));
}

}  // namespace stackyard
