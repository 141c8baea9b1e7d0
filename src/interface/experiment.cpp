#include "interface/experiment.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "formats/trial.hpp"
#include "interface/bars.hpp"
#include "jobs/codec.hpp"
#include "puzzles/hanoi/task.hpp"
#include "scenes/trials_chart.hpp"

namespace stackyard {
namespace {

using Phase = Experiment::Phase;

Text viewInWords(std::string_view view) {
  static constexpr std::array kNames{phrasec("picture", "circles"), phrasec("picture", "towers"),
                                     phrasec("picture", "cups")};
  static_assert(kNames.size() == kRepresentations.size());
  return kNames[std::ranges::find(kRepresentations, view) - kRepresentations.begin()];
}

bool hasSeenAll(const Experiment& experiment) {
  return experiment.isFinished() && experiment.round().number == std::ssize(kRepresentations);
}

Text headlineOf(const Experiment& experiment) {
  const Round& round = experiment.round();
  if (experiment.phase() == Phase::setup) return tr("Set up the experiment");
  if (experiment.phase() == Phase::results) return hasSeenAll(experiment) ? tr("They were one puzzle") : tr("Results");
  if (experiment.participant().empty()) return tr("The classroom experiment");
  if (round.number == 0) return tr("Practice: {picture}", viewInWords(round.view));
  return tr("Task {number} of {total}: {picture}", round.number, experiment.rounds().back().number,
            viewInWords(round.view));
}

Control plainButton(std::string id, Text label, Emphasis emphasis, std::function<void(const std::string&)> run) {
  return {.id = std::move(id), .label = std::move(label), .emphasis = emphasis, .run = std::move(run)};
}

Control advanceControl(const Context& context, Text label, Emphasis emphasis) {
  Control advance = plainButton("advance", std::move(label), emphasis, context.calling(&Player::advanceExperiment));
  advance.trailing = true;
  if (emphasis == Emphasis::primary) advance.keys = {Key::enter};
  return advance;
}

Control leaveControl(const Context& context) {
  Control leave = plainButton("leave", tr("Leave"), Emphasis::quiet, context.calling(&Player::leaveExperiment));
  leave.tip = tr("Leave the experiment; it is kept for when you come back");
  return leave;
}

Control sheetControl(const Context& context, std::string_view sheet, Text label) {
  return plainButton(concat("to ", sheet), std::move(label), Emphasis::normal,
                     [&player = context.player, sheet](const auto&) { player.showSheet(sheet); });
}

Control picturesMenu(const Context& context) {
  Control menu{.id = std::string(setting::kPictures.name),
               .kind = Control::Kind::menu,
               .label = setting::kPictures.label,
               .run = context.changing(setting::kPictures.name)};
  const std::vector<std::string_view> chosen = picturesOf(context.player.page());
  for (const std::string_view value :
       {"circles,towers,cups", "circles,towers", "circles,cups", "towers,cups", "circles", "towers", "cups"}) {
    const std::vector<std::string_view> views = split(value, ',');
    Texts names;
    for (const std::string_view view : views) names.push_back(viewInWords(view));
    menu.options.push_back({std::string(value), capitalized(allOf(std::move(names)))});
    if (views == chosen) menu.value = value;
  }
  return menu;
}

Text orderInWords(const Player& player) {
  const Settings& page = player.page();
  if (page.has(setting::kSeed.name) && page.text(setting::kDesign) == "within")
    return tr("The seed in the link gives everyone the same order.");
  return tr(
      "Participants numbered 1, 2, 3 and so on take the orders, or between subjects the pictures, in turn. "
      "Others draw theirs at random.");
}

void describeSetup(const Context& context, Blocks& blocks) {
  const Player& player = context.player;
  blocks.text(tr("Send the class the link. Each participant ends by downloading a file, and you chart them here."));
  blocks.row({plainButton("share link", tr("Share the link"), Emphasis::primary,
                          [&host = context.host](const auto&) { host.share(); }),
              sheetControl(context, "tasks", tr("Try it as a participant")),
              sheetControl(context, "results", tr("Results")), leaveControl(context)});
  const Settings task = player.task().effectiveSettings();
  for (const Setting* row : {&hanoi::kDiscs, &setting::kStart, &setting::kGoal}) {
    describeSetting(context, blocks, *row, task.raw(row->name));
  }
  blocks.labelled(picturesMenu(context));
  for (const Setting* row : {&setting::kDesign, &setting::kPractice, &setting::kInstructions, &setting::kParticipant}) {
    describeSetting(context, blocks, *row, player.page().text(*row));
  }
  blocks.muted(orderInWords(player));
}

void describeInstructions(const Context& context, Blocks& blocks) {
  Player& player = context.player;
  blocks.text(verbatim(player.page().text(setting::kInstructions)));
  if (player.page().text(setting::kParticipant) == "ask" && !player.experiment()->hasBegun()) {
    blocks.labelled({.id = "participant",
                     .kind = Control::Kind::field,
                     .label = tr("Your number"),
                     .value = player.experiment()->participant(),
                     .run = [&player](const std::string& id) { player.identifyParticipant(id); }});
  }
  // The number decides which picture comes first.
  if (!player.experiment()->participant().empty()) {
    const auto drawStart = [context](Canvas& canvas, const Controls& /*controls*/) {
      const Rect box = canvas.row(std::clamp(canvas.area().height * 0.5 - 50, 90.0, 220.0), 8);
      Picture picture(canvas.colours(), canvas.catalogue());
      context.stage.scene().draw(picture, box, Moment::at(context.player.puzzle().start()), {});
      canvas.paint(picture, box.inset(-6));
    };
    blocks.figure({.draw = drawStart, .illustrates = true}, {}, [] {});
    blocks.text(sentences(context.stage.scene().rulesInWords()));
  }
  blocks.muted(
      tr("Use as few moves as you can; there are no hints and no undoing. The clock starts with the task. "
         "Nothing that you do leaves this browser."));
  blocks.row({advanceControl(context, trc("begin", "Start"), Emphasis::primary), leaveControl(context)});
}

void describeTask(const Context& context, Page& page, Blocks& blocks) {
  const Player& player = context.player;
  const bool solved = player.puzzle().isGoal(player.timeline().position());
  Control leave = leaveControl(context);
  leave.icon = Icon::close;
  leave.face = Control::Face::iconIfNarrow;
  page.bar = {std::move(leave), advanceControl(context, solved ? tr("Continue") : tr("Give up"),
                                               solved ? Emphasis::primary : Emphasis::quiet)};
  if (player.puzzle().isParallel()) page.status.push_back(commitControl(context));
  // Remembering the rules isn't what is being measured, so they stay in sight.
  blocks.paragraphs(context.stage.scene().rulesInWords());
  page.panel = blocks.take();
}

/// `part` names the rows among the results' report.
Control downloadControl(const Context& context, std::string id, Text label, std::string_view part, std::string name) {
  for (char& character : name) {
    if (isControl(character) || std::string_view("/\\:").contains(character)) character = '-';
  }
  ExperimentResults& results = context.player.experiment()->results();
  const auto save = [&host = context.host, &results, part, name] {
    host.save(concat("experiment-", name, ".csv"), results.report()[part].text());
  };
  return plainButton(std::move(id), std::move(label), Emphasis::normal,
                     [&results, save](const auto&) { results.whenReady(save); });
}

}  // namespace

void ExperimentPages::describeChart(const Context& context, Blocks& blocks) {
  const std::span<const Message> charts = context.player.experiment()->results().report()["charts"].items();
  if (charts.empty()) return;
  if (chart_ >= charts.size()) chart_ = 0;
  if (charts.size() > 1) {
    blocks.text(trn("The files hold {count} task. Different tasks are charted apart.",
                    "The files hold {count} tasks. Different tasks are charted apart.", charts.size()),
                Tone::warning);
    Control menu{.id = "chart",
                 .kind = Control::Kind::menu,
                 .label = trc("group of tabs", "Task"),
                 .value = concat(chart_),
                 .run = [this](const std::string& value) { chart_ = Message(value).integer(); }};
    for (const Message& each : charts) menu.options.push_back({concat(menu.options.size()), textFrom(each["title"])});
    blocks.labelled(std::move(menu));
  }
  const Message& chart = charts[chart_];
  const auto drawChart = [&chart](Canvas& canvas, const Controls& /*controls*/) {
    canvas.row(0, 8);
    const Rect box = canvas.row(canvas.width() > 560 ? std::clamp(canvas.area().height * 0.4, 150.0, 240.0) : 390, 8);
    Picture picture(canvas.colours(), canvas.catalogue());
    drawTrialsChart(picture, box, chart["measures"]);
    canvas.paint(picture, box.inset(-6));
  };
  blocks.figure({drawChart}, {}, [&] {
    Block& block = blocks.add({.kind = Block::Kind::table});
    for (const Message& row : chart["table"].items()) block.table.push_back(textsFrom(row));
  });
  blocks.muted(textFrom(chart["remark"]));
}

void ExperimentPages::describeDeleting(const Context& context, Blocks& blocks) {
  const auto erase = [this, &player = context.player](const auto&) {
    deleting_ = false;
    player.experiment()->results().erase();
    player.experiment()->forgetRun();
    player.change(setting::kSheet.name, "results");
  };
  blocks.finding({Tone::warning, tr("Delete this run and the chart from this browser? Downloaded files stay.")});
  blocks.row(
      {plainButton("keep results", tr("Keep them"), Emphasis::normal, [this](const auto&) { deleting_ = false; }),
       plainButton("delete for good", tr("Delete for good"), Emphasis::normal, erase)});
}

void ExperimentPages::describeResults(const Context& context, Blocks& blocks) {
  Player& player = context.player;
  Experiment& experiment = *player.experiment();
  const ExperimentResults& results = experiment.results();
  const int runs = results.report()["runs"].integer();

  Controls files;
  if (runs > (experiment.isFinished() ? 1 : 0)) {
    files.push_back(downloadControl(context, "save merged", tr("Download all as one CSV"), "merged", "merged"));
  }
  if (experiment.isFinished()) {
    blocks.text(tr("Download your file, and hand it in if you were asked to."));
    files.insert(files.begin(), downloadControl(context, "save results", tr("Download my moves as CSV"), "own",
                                                experiment.participant()));
  }
  files.push_back(
      plainButton("add results", tr("Add a class's files…"), Emphasis::normal, context.askingFor(Reading::results)));
  files.back().tip = tr("Or drop them here");
  files.front().emphasis = Emphasis::primary;
  blocks.row(std::move(files));
  blocks.text(results.failure(), Tone::bad);
  if (runs <= 0) blocks.muted(results.busy() ? tr("Reading…") : tr("There are no results here yet."));
  describeChart(context, blocks);

  Controls ways;
  if (hasSeenAll(experiment)) {
    blocks.text(tr(
        "All three are the Tower of Hanoi, with the pegs shifted. They differ in how many of its two rules the picture "
        "carries for you: the circles none, the towers one and the cups both. The rest you have to keep in mind."));
    ways.push_back(plainButton("reveal", tr("See them side by side"), Emphasis::normal, [&player](const auto&) {
      player.leaveExperiment();
      player.change(setting::kView.name, "all");
    }));
  }
  if (experiment.isFinished()) {
    ways.push_back(plainButton("new run", tr("Next participant"), Emphasis::normal, [&player](const auto&) {
      player.experiment()->forgetRun();
      player.change(setting::kSheet.name, "tasks");
    }));
    // Until then, this run is nowhere else.
    ways.back().enabled = !results.busy() && results.failure().empty();
  } else {
    ways.push_back(sheetControl(context, "tasks", tr("Go to the tasks")));
  }
  if (player.page().has(setting::kSheet.name)) ways.push_back(sheetControl(context, "setup", trc("tab", "Setup")));
  if (runs > 0)
    ways.push_back(plainButton("delete", tr("Delete…"), Emphasis::quiet, [this](const auto&) { deleting_ = true; }));
  ways.push_back(leaveControl(context));
  blocks.row(std::move(ways));
  if (deleting_) describeDeleting(context, blocks);
}

void ExperimentPages::describe(const Context& context, Page& page) {
  const Experiment& experiment = *context.player.experiment();
  const Phase phase = experiment.phase();
  Blocks blocks(context.medium);
  page.headline = headlineOf(experiment);
  deleting_ = deleting_ && phase == Phase::results;
  if (phase == Phase::playing) return describeTask(context, page, blocks);
  page.dismiss.clear();
  blocks.add({.kind = Block::Kind::headline, .text = page.headline});
  blocks.finding(page.notice);
  if (!experiment.isKept()) {
    blocks.text(tr("Nothing can be stored here, so download your results before you close or reload this window."),
                Tone::warning);
  }
  if (phase == Phase::results) {
    describeResults(context, blocks);
  } else {
    (phase == Phase::setup ? describeSetup : describeInstructions)(context, blocks);
  }
  page.sheet = blocks.take();
}

}  // namespace stackyard
