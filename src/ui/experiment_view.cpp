#include "ui/experiment_view.hpp"

#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "scenes/trials_chart.hpp"
#include "stage/narration.hpp"
#include "ui/bars.hpp"
#include "ui/column.hpp"
#include "ui/stage_view.hpp"

namespace stackyard::ui {
namespace {

Rect readingWidth(const Rect& area, double width) {
  Rect column = area.inset(std::max(0.0, area.width - width) / 2, 0);
  if (column.width < area.width) column.cutTop(std::max(0.0, area.height - 480) / 3);
  return column;
}

void writeHeadline(Ui& ui, Column& column, std::string text) {
  if (ui.player.notice().tone == Tone::bad) column.paragraph(ui.player.notice().text, ui.colours.bad, true);
  writeIn(column.row(32), {.text = std::move(text), .colour = ui.colours.ink, .size = 22, .bold = true});
}

void drawBriefing(Ui& ui, const Rect& area, const Experiment& experiment) {
  Column column(ui, "briefing", readingWidth(area, 560));
  writeHeadline(ui, column, narrateExperiment(experiment));
  for (const std::string& rule : ui.stage.scene().rulesInWords()) column.paragraph(rule);
  column.paragraph(kExperimentTerms, ui.colours.mutedInk);
  column.row(0, 6);
  const std::array buttons{Button{.id = "advance", .text = "Start", .emphasis = Emphasis::primary},
                           Button{.id = "add results", .text = "Chart a class's files…", .emphasis = Emphasis::quiet}};
  const std::string_view clicked = column.buttons(std::span(buttons).first(experiment.round() == 1 ? 2 : 1));
  if (clicked == "advance") ui.player.advanceExperiment();
  if (clicked == "add results") ui.host.askFor(Reading::results);
}

void drawRules(Ui& ui, const Rect& area) {
  fill(area, ui.colours.panel);
  Column column(ui, "rules", area);
  for (const std::string& rule : ui.stage.scene().rulesInWords()) column.paragraph(rule);
}

void drawTask(Ui& ui, const Rect& whole, const Experiment& experiment) {
  Rect area = whole;
  const bool solved = ui.player.puzzle().isGoal(ui.player.timeline().position());
  const Rect footer = cutFooter(ui, area, 52);
  Rect bar = Rect::around(footer.centre(), footer.width, kControlHeight);
  const Button next{.id = "advance",
                    .text = solved ? "Continue" : "Give up",
                    .emphasis = solved ? Emphasis::primary : Emphasis::quiet};
  const bool advance = button(ui, bar.cutRight(widthOf(next)), next);
  writeIn(bar, {.text = narrateExperiment(experiment), .colour = ui.colours.ink, .size = kTextSize, .bold = true});
  // Remembering the rules isn't what is being measured, so they stay in sight.
  drawRules(ui, area.width > area.height ? area.cutRight(std::min(280.0, area.width * 0.32)) : area.cutTop(150));
  drawStage(ui, area, true);
  if (advance) ui.player.advanceExperiment();
}

void drawResults(Ui& ui, const Rect& area, const Experiment& experiment) {
  Column column(ui, "results", readingWidth(area, 900));
  writeHeadline(ui, column, narrateExperiment(experiment));
  column.paragraph(kExperimentReveal);
  column.row(0, 8);
  const Rect box = column.row(column.width() > 560 ? 130 : 300, 12);
  Picture chart(ui.colours);
  drawTrialsChart(chart, box, experiment.trials());
  ui.painter.paint(chart, box.inset(-6));
  column.paragraph(narrateTrials(experiment), ui.colours.mutedInk);

  const std::string_view clicked = column.buttons(std::array{
      Button{.id = "reveal", .text = "See them side by side", .emphasis = Emphasis::primary},
      Button{.id = "save results", .text = "Download my moves as CSV", .enabled = !experiment.rows().empty()},
      Button{.id = "add results", .text = "Add a class's files…", .tip = "Or drop them here"}});
  if (clicked == "save results") ui.host.save(experiment.fileName(), writeTrialRows(experiment.rows()));
  if (clicked == "add results") ui.host.askFor(Reading::results);
  if (clicked != "reveal") return;
  ui.player.change(setting::kMode.name, "watch");
  ui.player.change(setting::kView.name, "all");
}

}  // namespace

void drawExperiment(Ui& ui, const Rect& area) {
  const Experiment& experiment = *ui.player.experiment();
  constexpr std::array kPages{drawBriefing, drawTask, drawResults};
  kPages[std::to_underlying(experiment.phase())](ui, area, experiment);
}

}  // namespace stackyard::ui
