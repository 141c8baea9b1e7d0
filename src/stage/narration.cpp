#include "stage/narration.hpp"

#include "core/common_settings.hpp"
#include "core/text.hpp"

namespace stackyard {
namespace {

Notice narrateResult(const Player& player) {
  const Count& steps = player.timeline().step();
  const Solution& best = player.solution();
  const std::string solved = concat("Solved in ", counted(steps, player.puzzle().stepNoun()));
  if (player.mode() == Mode::experiment) return {Tone::good, solved + "."};
  if (steps == best.lowerBound) return {Tone::good, solved + ": the shortest possible."};
  if (best.status() == Status::optimal) {
    return {Tone::good, concat(solved, ". The shortest takes ", readable(best.lowerBound), ".")};
  }
  return {Tone::good,
          concat(solved, ". The shortest isn't known, but takes at least ", readable(best.lowerBound), ".")};
}

Notice narrateAttempt(Stage& stage, const Attempt& attempt) {
  const Player& player = stage.player();
  const Scene& scene = stage.scene();
  const Timeline& timeline = player.timeline();

  const bool needsPrompt = attempt.refusal() || (timeline.step() == 0 && attempt.hint().empty());
  if (needsPrompt && stage.drag().holding()) return {Tone::plain, "Now choose where it goes"};
  if (attempt.refusal()) return {Tone::bad, scene.explain(*attempt.refusal())};
  if (!attempt.composing().empty())
    return {Tone::plain, concat("This step so far: ", scene.describe(attempt.composing()))};
  if (attempt.awaitsCoach()) return {Tone::plain, "Looking for the shortest way from here…"};
  if (!attempt.hint().empty()) return {Tone::good, concat("Hint: ", scene.describe(attempt.hint()))};
  if (player.puzzle().isGoal(timeline.position())) return narrateResult(player);
  if (timeline.step() == 0) return {Tone::plain, std::string(scene.howToMove())};

  const bool wasted = player.helpAllowed() && attempt.wasWasted(timeline.step());
  return {wasted ? Tone::warning : Tone::plain,
          concat(capitalized(player.puzzle().stepNoun()), " ", readable(timeline.step()), wasted ? ", wasted: " : ": ",
                 scene.describe(timeline.plan().step(timeline.step() - 1)))};
}

Notice narrateMeter(const Player& player, const Attempt& attempt) {
  const std::string_view noun = player.puzzle().stepNoun();
  const Route* route = attempt.coach().routeFrom(player.timeline().position());
  if (route == nullptr || player.puzzle().isGoal(player.timeline().position())) return {};
  if (route->unsolvable) return {Tone::bad, "The goal can't be reached from here"};
  if (route->proven()) return {Tone::plain, concat(counted(route->length(), noun), " to go")};
  const std::string_view doubt = attempt.coach().thinking() ? " (still searching)" : " (not proven)";
  if (!route->plan) return {Tone::plain, concat("At least ", counted(route->lowerBound, noun), " to go", doubt)};
  return {Tone::plain, concat(readable(route->lowerBound), " to ", counted(route->length(), noun), " to go", doubt)};
}

void append(std::string& line, std::string_view part) {
  if (!part.empty()) line += concat(line.empty() ? "" : "  ·  ", part);
}

}  // namespace

Notice narrateStep(Stage& stage) {
  const Player& player = stage.player();
  if (const auto side = player.editing()) {
    return {Tone::plain, concat("Drag to change the ", side == Side::start ? "start" : "goal")};
  }
  if (const Attempt* attempt = player.attempt()) return narrateAttempt(stage, *attempt);

  const Timeline& timeline = player.timeline();
  const std::string_view noun = player.puzzle().stepNoun();
  const GivenList* list = player.list();
  if (list != nullptr && list->replayed.refusal && timeline.atEnd()) {
    return {Tone::bad, concat(capitalized(noun), " ", readable(timeline.step() + 1), " is illegal. ",
                              stage.scene().explain(*list->replayed.refusal))};
  }
  if (const Step next = list != nullptr && !timeline.running() ? list->wastedAfter(timeline.step()) : Step();
      !next.empty()) {
    return {Tone::warning, concat(capitalized(noun), " ", readable(timeline.step() + 1),
                                  " will be wasted: ", stage.scene().describe(next))};
  }
  if (timeline.length() == 0) {
    if (player.solution().plan) return {Tone::plain, "Already at the goal"};
    return {Tone::plain, player.search().running() ? "Looking for a plan…" : player.solution().remark};
  }
  if (timeline.step() == 0) return {Tone::plain, concat("Start: ", counted(timeline.length(), noun), " to go")};
  const bool wasted = list != nullptr && list->firstWasted == timeline.step();
  return {wasted ? Tone::warning : Tone::plain,
          concat(capitalized(noun), " ", readable(timeline.step()), " of ", readable(timeline.length()),
                 wasted ? ", wasted: " : ": ", stage.scene().describe(timeline.plan().step(timeline.step() - 1)))};
}

Notice narrateProgress(Stage& stage) {
  const Player& player = stage.player();
  const Timeline& timeline = player.timeline();
  if (player.editing()) return {};
  Notice line;
  if (const Attempt* attempt = player.attempt()) {
    if (player.helpAllowed()) line = narrateMeter(player, *attempt);
    if (attempt->refusals() > 0) append(line.text, concat(counted(attempt->refusals(), "illegal move"), " tried"));
  } else if (timeline.step() > 0) {
    line.text = stage.scene().reworded(timeline.plan().phase(timeline.step() - 1));
  }
  append(line.text, stage.scene().remarkOn(timeline.position()));
  return line;
}

Notice narrateStanding(const Player& player) {
  const Solution& solution = player.solution();
  if (player.list() != nullptr && !solution.plan) {
    return {Tone::warning,
            player.list()->replayed.refusal ? "This list breaks a rule" : "This list stops short of the goal"};
  }
  if (!solution.plan && player.search().running()) {
    return {Tone::warning,
            concat("No plan yet; none has fewer than ", counted(solution.lowerBound, player.puzzle().stepNoun()))};
  }
  std::string text = standing(solution, player.puzzle().stepNoun());
  if (solution.plan && player.puzzle().isParallel())
    text += concat(" (", counted(solution.plan->moveCount(), "move"), ")");
  if (solution.resource) text += concat(", ", player.puzzle().family().resource, ": ", *solution.resource);
  constexpr std::array kTones{Tone::good, Tone::warning, Tone::bad, Tone::warning};
  return {kTones[std::to_underlying(solution.status())], text};
}

Notice narrateMark(const Player& player, const Count& step) {
  if (step > player.timeline().length()) return {Tone::bad, "illegal"};
  const bool wasted = player.list() != nullptr
                          ? player.list()->firstWasted == step
                          : player.attempt() != nullptr && player.helpAllowed() && player.attempt()->wasWasted(step);
  return wasted ? Notice{Tone::warning, "wasted"} : Notice();
}

std::string narrateTitle(const Player& player) {
  const std::string caption = player.page().text(setting::kCaption);
  return caption.empty() ? std::string(player.puzzle().family().title) : caption;
}

}  // namespace stackyard
