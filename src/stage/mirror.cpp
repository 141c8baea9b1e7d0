#include "stage/mirror.hpp"

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "jobs/codec.hpp"
#include "puzzles/catalog.hpp"
#include "scenes/figures/notes.hpp"
#include "stage/controls.hpp"
#include "stage/narration.hpp"
#include "stage/speeds.hpp"

namespace stackyard {
namespace {

Message emptyList() { return Message(Message::Kind::list); }

Message said(const Notice& notice) {
  constexpr std::array kTones{"plain", "good", "warning", "bad"};
  return Message().set("text", notice.text).set("tone", kTones[std::to_underlying(notice.tone)]);
}

Message option(std::string_view value, std::string_view label) {
  return Message().set("value", value).set("label", label);
}

std::string withOwnName(const std::string& name, std::string_view own) {
  return own.empty() ? name : concat(name, " (", own, ")");
}

std::string nameWithId(const Puzzle& puzzle, Item item) {
  return withOwnName(puzzle.itemName(item), puzzle.itemId(item));
}

Message mirrorPosition(const Puzzle& puzzle, const Position& position) {
  Message stacks = emptyList();
  for (int stack = 0; stack < std::ssize(position); ++stack) {
    Message items = emptyList();
    for (const Item item : position[stack]) items.push(Message(nameWithId(puzzle, item)));
    const std::string name = withOwnName(puzzle.stackName(stack), puzzle.stackLabel(stack));
    stacks.push(Message().set("name", name).set("items", std::move(items)));
  }
  return stacks;
}

/// What a hand could pick up: each top item, movable or not, and any other that the rules let go.
Message mirrorPicks(Stage& stage, const Attempt& attempt) {
  constexpr std::size_t kMostSteps = 2000;
  const Puzzle& puzzle = stage.player().puzzle();
  const Position& position = stage.player().timeline().position();
  const bool composing = !attempt.composing().empty();
  std::vector<Item> movable;
  for (const Step& step : puzzle.legalSteps(position, kMostSteps)) {
    for (const Move& move : step) movable.push_back(move.item);
  }
  Message picks = emptyList();
  for (int from = 0; from < std::ssize(position); ++from) {
    bool top = true;
    for (auto item = position[from].rbegin(); item != position[from].rend(); ++item) {
      if (composing && contains(attempt.composing(), *item, &Move::item)) continue;
      if (!std::exchange(top, false) && !contains(movable, *item)) continue;
      picks.push(option(concat(from, ",", *item), concat(stage.scene().itemNoun(), " ", nameWithId(puzzle, *item),
                                                         " from ", puzzle.stackName(from))));
    }
  }
  return picks;
}

Message mirrorAttempt(Stage& stage, const Attempt& attempt) {
  const Player& player = stage.player();
  const bool mayMove = stage.hand().active() && !player.timeline().playing();
  return Message()
      .set("picks", mayMove ? mirrorPicks(stage, attempt) : emptyList())
      .set("rules", Message(stage.scene().rulesInWords()))
      .set("goal", player.task().effectiveSettings().raw(setting::kGoal.name))
      .flag("parallel", player.puzzle().isParallel())
      .flag("composing", !attempt.composing().empty())
      .flag("atGoal", player.puzzle().isGoal(player.timeline().position()));
}

Message mirrorExperiment(Stage& stage, const Experiment& experiment) {
  constexpr std::array kPhases{"briefing", "playing", "results"};
  Note results{.text = narrateTrials(experiment), .table = {{"Participant", "Picture", "Seconds", "Moves", "Errors"}}};
  for (const Trial& trial : experiment.trials()) {
    results.table.push_back({trial.participant, trial.solved ? trial.view : trial.view + " (given up)",
                             decimal(trial.seconds, 1), concat(trial.steps), concat(trial.errors)});
  }
  return Message()
      .set("phase", kPhases[std::to_underlying(experiment.phase())])
      .set("headline", narrateExperiment(experiment))
      .set("rules", Message(stage.scene().rulesInWords()))
      .set("words", experiment.phase() == Experiment::Phase::results ? kExperimentReveal : kExperimentTerms)
      .set("results", toMessage({&results, 1}))
      .flag("first", experiment.round() == 1)
      .flag("hasRows", !experiment.rows().empty());
}

Message mirrorTransport(const Player& player) {
  const Timeline& timeline = player.timeline();
  const std::string speed = player.page().text(setting::kSpeed);
  std::vector<std::string> values = speedsOnOffer(timeline.length());
  if (!contains(values, speed)) values.push_back(speed);
  Message speeds = emptyList();
  for (const std::string& value : values) speeds.push(option(value, speedInWords(value)));
  return Message()
      .set("step", timeline.step())
      .set("speed", speed)
      .set("speeds", std::move(speeds))
      .flag("playing", timeline.playing())
      .flag("atEnd", timeline.atEnd());
}

Message mirrorMoves(Stage& stage) {
  constexpr int kRows = 9;
  const Player& player = stage.player();
  const Timeline& timeline = player.timeline();
  const Step refused = player.list() ? player.list()->refusedStep() : Step();
  const Count last =
      std::min(std::max(timeline.step() + kRows / 2, Count(kRows)), timeline.length() + (refused.empty() ? 0 : 1));
  Message rows = emptyList();
  for (Count step = std::max(last - (kRows - 1), Count(1)); step <= last; step += 1) {
    const Step moves = step > timeline.length() ? refused : timeline.plan().step(step - 1);
    rows.push(Message()
                  .set("number", readable(step))
                  .set("text", capitalized(stage.scene().describe(moves)))
                  .set("mark", said(narrateMark(player, step)))
                  .flag("current", step == timeline.step()));
  }
  return Message().set("moves", std::move(rows));
}

Message mirrorSettings(const Player& player) {
  Message controls = emptyList();
  for (const auto& [row, value] : settingControls(player)) {
    Message control;
    control.set("name", row.name).set("label", row.label).set("value", value).set("help", row.help);
    if (row.type == SettingType::boolean) control.set("choices", Message(std::array<std::string, 2>{"true", "false"}));
    if (row.type == SettingType::choice) control.set("choices", Message(choicesOf(row))).set("form", row.form);
    controls.push(control.flag("numeric", row.type == SettingType::integer));
  }
  return Message().set("settings", std::move(controls));
}

Message mirrorGallery() {
  Message groups = emptyList();
  for (const Family* family : families()) {
    Message examples = emptyList();
    for (const Example& example : family->examples) {
      examples.push(Message().set("title", example.title).set("why", example.why).set("link", example.link));
    }
    groups.push(Message().set("title", family->title).set("examples", std::move(examples)));
  }
  return Message().set("gallery", std::move(groups));
}

Message mirrorRules(Stage& stage) {
  const Player& player = stage.player();
  return Message()
      .set("rules", Message(stage.scene().rulesInWords()))
      .set("remark", player.helpAllowed() ? player.solution().remark : "");
}

Message mirrorNotes(const std::vector<Note>& notes) { return Message().set("notes", toMessage(notes)); }

Message mirrorBounds(const Player& player) {
  const Solution& best = player.search().solution();
  std::vector<Note> notes{{.title = standing(best, player.puzzle().stepNoun()), .text = best.remark}};
  const auto add = [&notes](const std::vector<Note>& more) {
    for (const Note& note : more) {
      if (!contains(notes, note)) notes.push_back(note);
    }
  };
  add(figures::boundsChartInWords(player.search()));
  add(best.notes);
  add(player.puzzle().explain(player.puzzle().start()));
  return mirrorNotes(notes);
}

Message mirrorCheck(const Checker& checker) {
  Message offers = emptyList();
  for (const Checker::Offer& offer : checker.offers()) {
    offers.push(Message().set("id", offer.id).set("label", offer.label).set("detail", offer.detail));
  }
  Message check;
  check.set("findings", Message(checker.findings())).set("offers", std::move(offers));
  if (const auto reading = checker.reading()) check.set("reading", *reading);
  return check.set("invitation", kCheckInvitation).set("readingHelp", kReadingHelp).flag("busy", checker.busy());
}

/// The canvas's opening words are about dragging.
Notice stepInWords(Stage& stage) {
  const Player& player = stage.player();
  const Attempt* attempt = player.attempt();
  const Notice step = narrateStep(stage);
  const bool opening = attempt != nullptr && player.timeline().step() == 0 && attempt->composing().empty();
  return opening && step.tone == Tone::plain ? Notice{.text = "Choose what to take and where to put it"} : step;
}

Notice headline(const Checker& checker) {
  if (!checker.failure().empty()) return {Tone::bad, checker.failure()};
  const std::vector<std::string> findings = checker.findings();
  return {checker.tone(), findings.empty() || checker.busy() ? "" : findings.front()};
}

}  // namespace

Message mirrorStage(Stage& stage) {
  Player& player = stage.player();
  const Puzzle& puzzle = player.puzzle();
  Message puzzles = emptyList();
  for (const Family* family : families()) puzzles.push(option(family->name, family->title));

  Message mirror;
  mirror.set("title", narrateTitle(player)).set("puzzle", puzzle.family().name).set("puzzles", std::move(puzzles));
  mirror.set("mode", player.page().text(setting::kMode)).set("theme", player.page().text(setting::kTheme));
  mirror.set("standing", said(narrateStanding(player))).set("notice", said(player.notice()));
  mirror.set("step", said(stepInWords(stage))).set("progress", said(narrateProgress(stage)));
  mirror.set("verdict", said(player.helpAllowed() ? headline(player.checker()) : Notice()));
  mirror.set("itemNoun", stage.scene().itemNoun()).set("legend", stage.scene().legend());
  mirror.set("stacks", mirrorPosition(puzzle, player.timeline().position()));
  mirror.flag("helpAllowed", player.helpAllowed()).flag("hasHeader", isOnOffer(player, "settings"));
  mirror.flag("hasTransport", isOnOffer(player, "transport")).set("transport", mirrorTransport(player));
  if (player.helpAllowed()) {
    mirror.flag("searching", player.search().running());
    if (player.betterPlanWaits()) mirror.set("better", narrateBetterPlan(player));
  }
  if (const Attempt* attempt = player.attempt()) mirror.set("attempt", mirrorAttempt(stage, *attempt));
  if (const auto& experiment = player.experiment()) mirror.set("experiment", mirrorExperiment(stage, *experiment));
  return mirror;
}

Message mirrorTab(Stage& stage, std::string_view tab) {
  Player& player = stage.player();
  if (tab == "moves") return mirrorMoves(stage);
  if (tab == "rules") return mirrorRules(stage);
  if (!player.helpAllowed()) return Message();
  if (tab == "settings") return mirrorSettings(player);
  if (tab == "gallery") return mirrorGallery();
  if (tab == "graph") return mirrorNotes(figures::graphInWords(player, stage.scene()));
  if (tab == "recursion") return mirrorNotes(figures::recursionInWords(player));
  if (tab == "growth") return mirrorNotes(figures::growthInWords(player));
  if (tab == "bounds") return mirrorBounds(player);
  if (tab == "check") return mirrorCheck(player.checker());
  return Message();
}

}  // namespace stackyard
