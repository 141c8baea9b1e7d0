// The pages of the classroom experiment.
#include <algorithm>
#include <set>

#include "core/common_settings.hpp"
#include "interface/bars.hpp"
#include "scenes/trials_chart.hpp"

namespace stackyard {
namespace {

Text viewInWords(std::string_view view) {
  static constexpr std::array kNames{phrasec("picture", "circles"), phrasec("picture", "towers"),
                                     phrasec("picture", "cups")};
  static_assert(kNames.size() == kRepresentations.size());
  return kNames[std::ranges::find(kRepresentations, view) - kRepresentations.begin()];
}

Text headlineOf(const Experiment& experiment) {
  if (experiment.phase() == Experiment::Phase::results) return tr("They were one puzzle");
  return tr("Task {number} of {total}: {picture}", experiment.round(), kRepresentations.size(),
            viewInWords(experiment.view()));
}

/// Whose results the chart shows.
Text trialsInWords(const Experiment& experiment) {
  std::set<std::string_view> participants;
  for (const Trial& trial : experiment.trials()) participants.insert(trial.participant);
  const auto givenUp = std::ranges::count(experiment.trials(), false, &Trial::solved);
  return sentences(
      {participants.size() > 1
           ? trn("Bars are the means of {count} participant, and dots are single ones.",
                 "Bars are the means of {count} participants, and dots are single ones.", participants.size())
           : tr("One participant."),
       givenUp > 0
           ? trn("Given up, and so left out: {count} task.", "Given up, and so left out: {count} tasks.", givenUp)
           : Text()});
}

Control advanceControl(const Context& context, Text label, Emphasis emphasis) {
  return {.id = "advance",
          .label = std::move(label),
          .emphasis = emphasis,
          .trailing = true,
          .keys = {Key::enter},
          .run = context.calling(&Player::advanceExperiment)};
}

Control addResultsControl(const Context& context, Text label, Emphasis emphasis) {
  return {.id = "add results",
          .label = std::move(label),
          .emphasis = emphasis,
          .tip = tr("Or drop them here"),
          .run = context.askingFor(Reading::results)};
}

void describeInstructions(const Context& context, Blocks& blocks) {
  blocks.paragraphs(context.stage.scene().rulesInWords());
  blocks.muted(
      tr("Use as few moves as you can; there are no hints and no undoing. The clock starts with the task. "
         "Nothing that you do leaves this browser."));
  Controls buttons{advanceControl(context, trc("begin", "Start"), Emphasis::primary)};
  if (context.player.experiment()->round() == 1) {
    buttons.push_back(addResultsControl(context, tr("Chart a class's files…"), Emphasis::quiet));
  }
  blocks.row(std::move(buttons));
}

void describeResults(const Context& context, Blocks& blocks) {
  Player& player = context.player;
  const Experiment& experiment = *player.experiment();
  blocks.text(
      tr("All three are the Tower of Hanoi, with the same moves. They differ in how many of its two rules the picture "
         "carries for you: the circles none, the towers one and the cups both. The rest you have to keep in mind."));
  const auto drawChart = [&player](Canvas& canvas, const Controls& /*controls*/) {
    canvas.row(0, 8);
    const Rect box = canvas.row(canvas.width() > 560 ? 130 : 300, 12);
    Picture chart(canvas.colours(), canvas.catalogue());
    drawTrialsChart(chart, box, player.experiment()->trials());
    canvas.paint(chart, box.inset(-6));
  };
  blocks.figure({drawChart}, {}, [&] {
    Block& block =
        blocks.add({.kind = Block::Kind::table,
                    .table = {{tr("Participant"), tr("Picture"), tr("Seconds"), tr("Moves"), tr("Errors")}}});
    for (const Trial& trial : experiment.trials()) {
      const Text view = viewInWords(trial.view);
      block.table.push_back({verbatim(trial.participant), trial.solved ? view : tr("{picture} (given up)", view),
                             readable(trial.seconds, 1), readable(trial.steps), readable(trial.errors)});
    }
  });
  blocks.muted(trialsInWords(experiment));

  const auto reveal = [&player](const auto&) {
    player.change(setting::kMode.name, "watch");
    player.change(setting::kView.name, "all");
  };
  const auto save = [context](const auto&) {
    context.host.save(context.player.experiment()->fileName(), writeTrialRows(context.player.experiment()->rows()));
  };
  blocks.row({{.id = "reveal", .label = tr("See them side by side"), .emphasis = Emphasis::primary, .run = reveal},
              {.id = "save results",
               .label = tr("Download my moves as CSV"),
               .enabled = !experiment.rows().empty(),
               .run = save},
              addResultsControl(context, tr("Add a class's files…"), Emphasis::normal)});
}

}  // namespace

void describeExperiment(const Context& context, Page& page) {
  const Player& player = context.player;
  const Experiment& experiment = *player.experiment();
  Blocks blocks(context.medium);
  page.headline = headlineOf(experiment);
  if (experiment.phase() == Experiment::Phase::playing) {
    const bool solved = player.puzzle().isGoal(player.timeline().position());
    page.bar = {
        advanceControl(context, solved ? tr("Continue") : tr("Give up"), solved ? Emphasis::primary : Emphasis::quiet)};
    if (player.puzzle().isParallel()) page.status.push_back(commitControl(context));
    // Remembering the rules isn't what is being measured, so they stay in sight.
    blocks.paragraphs(context.stage.scene().rulesInWords());
    page.panel = blocks.take();
    return;
  }
  page.dismiss.clear();
  if (page.notice.tone == Tone::bad) blocks.finding(page.notice);
  blocks.add({.kind = Block::Kind::headline, .text = page.headline});
  (experiment.phase() == Experiment::Phase::briefing ? describeInstructions : describeResults)(context, blocks);
  page.sheet = blocks.take();
}

}  // namespace stackyard
