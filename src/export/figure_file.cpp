#include "export/figure_file.hpp"

#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "export/options.hpp"
#include "export/panel_figures.hpp"
#include "export/strip.hpp"
#include "export/worksheet.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard::svg {
namespace {

/// Runs nothing. The player's search, which is its first job, is told what another has found.
class FinishedSearch final : public Engine {
 public:
  void report(const Message& solution) {
    Message reply;
    if (!solution.names().empty()) reply.set("solution", solution);
    deliver(*first_, reply.flag("done"));
  }

 private:
  void start(int job, const Message& /*request*/) override { first_ = first_.value_or(job); }
  void cancel(int /*job*/) override {}

  std::optional<int> first_;
};

Subject subjectOf(const FigureRequest& request) { return static_cast<Subject>(request.options.choice(kFigure)); }

std::vector<StepOrStart> stepsOf(const FigureRequest& request, const Puzzle& puzzle, const Count& shown,
                                 const std::optional<Count>& length) {
  const bool moves = request.format == "gif";
  if (!request.options.has(kSteps.name) && !moves) return {shown};
  const std::string_view text = request.options.has(kSteps.name) ? request.options.raw(kSteps.name) : "start..end";
  auto steps = readSteps(text, puzzle, length, moves ? kMostStepsAnimated : kMostStepsInStrip);
  if (subjectOf(request) != Subject::stage && (moves || steps.size() > 1)) {
    reject("Only the stage can be drawn at several steps, not the figure {figure}.", request.options.text(kFigure));
  }
  return steps;
}

void checkOptions(const FigureRequest& request) {
  const bool isSheet = request.format == "worksheet";
  for (const auto& [name, value] : request.options) {
    const bool known = isSheet ? name == kKey.name : name == kFigure.name || name == kSteps.name || name == kStyle.name;
    if (!known) reject("The format {format} has no option {name}.", request.format, inQuotes(name));
  }
  for (const Setting* row : {&kFigure, &kStyle, &kKey}) (void)request.options.text(*row);
}

std::string drawPanelFigure(const FigureRequest& request, const Document& document, Stage& stage) {
  const Player& player = stage.player();
  if (!player.helpAllowed()) reject("An exercise gives no help until it is solved.");
  switch (subjectOf(request)) {
    case Subject::graph:
      return graphFigure(document, player);
    case Subject::recursion:
      return callTreeFigure(document, player);
    case Subject::growth:
      return growthFigure(document, player);
    case Subject::why:
      return proofFigure(document, stage);
    default:
      return boundsFigure(document, request.history, request.seconds);
  }
}

/// Only a still picture of the stage shows both plans. Any other figure is of the first, at its own step.
void keepComparisonIfDrawn(const FigureRequest& request, Player& player) {
  player.tick(0);
  const bool isStill = (request.format == "svg" || request.format == "png") && !request.options.has(kSteps.name);
  if (isStill && subjectOf(request) == Subject::stage && player.comparison()->second().plan) return;
  const Count step = player.firstTimeline().step();
  player.restoreDefault(setting::kCompare);
  player.seek(step);
}

}  // namespace

bool checkFigure(const FigureRequest& request, const Puzzle& puzzle) {
  checkOptions(request);
  const Settings given = puzzle.effectiveSettings();
  for (const Setting* row : puzzle.family().settings) {
    if (row->mostInPage > 0 && given.wideInteger(*row) > row->mostInPage) {
      reject("In a figure, the limit for {setting} is {limit}, not {value}.", row->name, readable(row->mostInPage),
             readable(given.wideInteger(*row)));
    }
  }
  const auto steps = stepsOf(request, puzzle, request.settings.count(setting::kStep), std::nullopt);
  const Subject subject = subjectOf(request);
  // A plan settles what a task leaves open, and the pictures show that.
  if (!puzzle.family().resource.empty()) return subject != Subject::growth;
  // A trial without the plan refuses a graph that is too large, or a missing recursion or proof, before a long search.
  if (contains(std::array{Subject::graph, Subject::recursion, Subject::why}, subject) &&
      !puzzle.construct().settled()) {
    drawFigure({.format = request.format,
                .options = {{kFigure.name, request.options.text(kFigure)}},
                .settings = settingsOf(puzzle)});
  }
  if (request.format == "worksheet") return request.options.boolean(kKey);
  if (subject != Subject::stage) return subject != Subject::growth;
  if (request.settings.has(setting::kCompare.name)) return true;
  return lowercase(request.options.raw(kSteps.name)).contains("end") ||
         std::ranges::any_of(steps, [](const StepOrStart& step) { return step > 0; });
}

std::vector<Frame> drawFigure(const FigureRequest& request) {
  checkOptions(request);
  FinishedSearch engine;
  Player player(engine);
  Settings settings = request.settings;
  settings.erase(setting::kAutoplay.name);
  if (!player.load(settings)) reject(player.notice().text);
  if (player.search().running()) engine.report(request.solution);
  if (player.comparison() != nullptr) {
    keepComparisonIfDrawn(request, player);
  } else if (request.settings.count(setting::kStep) > player.timeline().length() && !request.options.has(kSteps.name) &&
             request.format != "worksheet") {
    reject("The setting step accepts 0 to {length}, the plan's length, not {step}.",
           readable(player.timeline().length()), readable(request.settings.count(setting::kStep)));
  }
  Stage stage(player);
  if (request.format == "worksheet") return {{worksheet(stage, request.options.boolean(kKey) && player.helpAllowed())}};

  Document document(player);
  if (request.options.text(kStyle) == "screen") document.useScreenStyle(player.page().text(setting::kTheme) == "dark");
  if (request.format == "png") document.dropBackground();
  if (player.comparison() != nullptr) return {{comparisonFigure(document, stage)}};
  const auto steps = stepsOf(request, player.puzzle(), player.timeline().step(), player.timeline().length());
  if (subjectOf(request) != Subject::stage) {
    if (steps.front() != player.timeline().step()) player.seek(steps.front().value_or(0));
    return {{drawPanelFigure(request, document, stage)}};
  }
  if (request.format == "gif") return animate(document, stage, steps);
  return {{steps.size() == 1 ? stageFigure(document, stage, shotAt(stage, steps.front()))
                             : stripFigure(document, stage, steps)}};
}

Message performFigure(const Message& request) {
  FigureRequest figure{.format = request["format"].text(),
                       .options = request["options"].settings(),
                       .settings = request["settings"].settings(),
                       .solution = request["solution"],
                       .seconds = request["seconds"].number()};
  for (const Message& sample : request["history"].items()) {
    figure.history.push_back({.seconds = sample["seconds"].number(),
                              .length = sample.has("length") ? sample["length"].number() : -1,
                              .bound = sample["bound"].number()});
  }
  Message frames(Message::Kind::list);
  for (Frame& frame : drawFigure(figure)) {
    frames.push(Message().set("text", Message(std::move(frame.document))).set("seconds", decimal(frame.seconds, 3)));
  }
  return Message().set("frames", std::move(frames));
}

}  // namespace stackyard::svg
