#include "stage/narration.hpp"

#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "stage/comparison_view.hpp"

namespace stackyard {
namespace {

Notice narrateTimedResult(const Player& player) {
  StoredPlan taken = player.attempt()->steps();
  taken.truncate(static_cast<std::size_t>(player.timeline().step().toUint64()));
  const Text result = timedCostInWords(taken, player.puzzle().stepNoun());
  if (player.attempt()->assisted()) {
    return {Tone::plain, tr("Finished with help: {result}. Restart to try it alone.", result)};
  }
  if (taken.timedCost() == player.solution().timeBound)
    return {Tone::good, tr("Done: {result}. None is better.", result)};
  return {Tone::good, sentences({tr("Done: {result}.", result),
                                 asSentence(standing(player.solution(), player.puzzle().stepNoun()))})};
}

Notice narrateResult(const Player& player) {
  if (player.puzzle().countsTime()) return narrateTimedResult(player);
  const Count& taken = player.timeline().step();
  const Solution& best = player.solution();
  const Text steps = counted(taken, player.puzzle().stepNoun());
  if (player.mode() == Mode::experiment) return {Tone::good, tr("Solved in {steps}.", steps)};
  if (player.attempt()->assisted())
    return {Tone::plain, tr("Finished with help, in {steps}. Restart to try it alone.", steps)};
  if (const auto places = player.task().resourceFor(player.attempt()->steps());
      best.resource && places > best.resource) {
    return {Tone::good, trn("Solved in {steps}, but {count} place will do.",
                            "Solved in {steps}, but {count} places will do.", *best.resource, steps)};
  }
  if (taken == best.lowerBound) return {Tone::good, tr("Solved in {steps}: the shortest possible.", steps)};
  if (best.status() == Status::optimal) {
    return {Tone::good, tr("Solved in {steps}. The shortest takes {length}.", steps, readable(best.lowerBound))};
  }
  return {Tone::good, tr("Solved in {steps}. The shortest isn't known, but takes at least {bound}.", steps,
                         readable(best.lowerBound))};
}

/// "move 12", counted from 1.
Text stepNamed(const Player& player, const Count& number) {
  return named(player.puzzle().stepNoun(), readable(number));
}

Text lastStepInWords(Stage& stage) {
  const Timeline& timeline = stage.player().timeline();
  const Count index = timeline.step() - 1;
  return stage.scene().describeAt(timeline.plan().step(index), timeline.plan(), index);
}

Notice narrateAttempt(Stage& stage, const Attempt& attempt) {
  const Player& player = stage.player();
  const Scene& scene = stage.scene();
  const Timeline& timeline = player.timeline();

  const bool needsPrompt = attempt.refusal() || (timeline.step() == 0 && attempt.hint().empty());
  if (needsPrompt && stage.drag().holding()) return {Tone::plain, tr("Now choose where it goes")};
  if (attempt.refusal()) return {Tone::bad, scene.explain(*attempt.refusal())};
  if (!attempt.composing().empty())
    return {Tone::plain, tr("This step so far: {moves}", scene.describe(attempt.composing()))};
  if (attempt.awaitsCoach())
    return {Tone::plain, player.puzzle().countsTime() ? tr("Looking for the best way from here…")
                                                      : tr("Looking for the shortest way from here…")};
  if (!attempt.hint().empty())
    return {Tone::good, tr("Hint: {moves}", scene.describeAt(attempt.hint(), timeline.plan(), timeline.step()))};
  if (attempt.finished()) return narrateResult(player);
  if (timeline.step() == 0) return {Tone::plain, scene.howToMove()};

  const Text step = stepNamed(player, timeline.step());
  const Text moves = lastStepInWords(stage);
  if (player.helpAllowed() && attempt.wasWasted(timeline.step())) {
    // TRANSLATORS: "Move 3, wasted: disc 1 from A to B"
    return {Tone::warning, capitalized(tr("{step}, wasted: {moves}", step, moves))};
  }
  return {Tone::plain, capitalized(tr("{step}: {moves}", step, moves))};
}

/// Of a route whose task counts time.
Text timedRouteInWords(const Route& route, Nanoseconds elapsed) {
  if (!route.plan) return {};
  if (const std::optional<int> left = route.plan->timedCost()->resource) {
    return trn("The time can bring it down to {count} blocker", "The time can bring it down to {count} blockers",
               *left);
  }
  return tr("{steps} to go", timeInWords(craneTimeOf(*route.plan) - elapsed));
}

Notice narrateMeter(const Player& player, const Attempt& attempt) {
  const Noun& noun = player.puzzle().stepNoun();
  const Route* route = attempt.route();
  if (route == nullptr || attempt.finished()) return {};
  if (route->unsolvable) return {Tone::bad, tr("The goal can't be reached from here")};
  const Timeline& timeline = player.timeline();
  const Text timed =
      route->timeBound ? timedRouteInWords(*route, timeline.plan().craneAfter(timeline.step()).elapsed) : Text();
  if (route->proven())
    return {Tone::plain, timed.empty() ? tr("{steps} to go", counted(route->length(), noun)) : timed};
  const Text left = !timed.empty() ? timed
                    : route->plan
                        ? tr("{bound} to {steps} to go", readable(route->lowerBound), counted(route->length(), noun))
                        : tr("At least {steps} to go", counted(route->lowerBound, noun));
  return {Tone::plain,
          attempt.coach().thinking() ? tr("{estimate} (still searching)", left) : tr("{estimate} (not proven)", left)};
}

/// "23 steps (43 moves)", "12 steps, places: 3"
Text costInWords(const Puzzle& puzzle, const Solution& solution) {
  if (solution.timeBound) return timedCostInWords(*solution.plan, puzzle.stepNoun());
  Text cost = counted(solution.plan->length(), puzzle.stepNoun());
  if (puzzle.isParallel()) cost = tr("{steps} ({moves})", cost, counted(solution.plan->moveCount(), kMoveNoun));
  return solution.resource ? tr("{steps}, places: {places}", cost, *solution.resource) : cost;
}

Text standingInWords(const Player& player) {
  const Puzzle& puzzle = player.puzzle();
  const Solution& solution = player.solution();
  if (!solution.plan) return standing(solution, puzzle.stepNoun());
  const Text cost = costInWords(puzzle, solution);
  if (player.betterPlanWaits()) {
    return tr("This plan has {steps}; a better one has {others}", cost,
              costInWords(puzzle, player.search().solution()));
  }
  if (solution.resource != solution.leastResource) {
    return trn("Best found: {steps}; none needs fewer than {count} place",
               "Best found: {steps}; none needs fewer than {count} places", *solution.leastResource, cost);
  }
  return puzzle.isParallel() || solution.resource ? standing(solution, puzzle.stepNoun(), cost)
                                                  : standing(solution, puzzle.stepNoun());
}

void append(Text& line, Text part) {
  line = series(phrasec("status line", "{first}  ·  {second}"), {line, std::move(part)});
}

}  // namespace

Notice narrateStep(Stage& stage) {
  const Player& player = stage.player();
  if (const auto side = player.editing()) {
    return {Tone::plain, side == Side::start ? tr("Drag to change the start") : tr("Drag to change the goal")};
  }
  if (player.comparison() != nullptr) return {Tone::plain, partingInWords(player)};
  if (const Attempt* attempt = player.attempt()) return narrateAttempt(stage, *attempt);
  if (player.showsSearch()) return {Tone::plain, player.searchPlayback().inWords()};

  const Timeline& timeline = player.timeline();
  const GivenList* list = player.list();
  if (list != nullptr && list->replayed.refusal && timeline.atEnd()) {
    return {Tone::bad, sentences({capitalized(tr("{step} is illegal.", stepNamed(player, timeline.step() + 1))),
                                  stage.scene().explain(*list->replayed.refusal)})};
  }
  if (const Step next = list != nullptr && !timeline.running() ? list->wastedAfter(timeline.step()) : Step();
      !next.empty()) {
    return {Tone::warning, capitalized(tr("{step} will be wasted: {moves}", stepNamed(player, timeline.step() + 1),
                                          stage.scene().describeAt(next, timeline.plan(), timeline.step())))};
  }
  if (timeline.length() == 0) {
    if (player.puzzle().leftUndone(timeline.position()) > 0 && !player.search().running()) {
      return {Tone::plain, tr("No blocker is removed in the time available")};
    }
    if (player.solution().plan && player.puzzle().isGoal(timeline.position()))
      return {Tone::plain, tr("Already at the goal")};
    return {Tone::plain, player.search().running() ? tr("Looking for a plan…") : player.solution().remark};
  }
  if (timeline.step() == 0)
    return {Tone::plain, tr("Start: {steps} to go", counted(timeline.length(), player.puzzle().stepNoun()))};
  const Text step = stepNamed(player, timeline.step());
  const Text length = readable(timeline.length());
  const Text moves = lastStepInWords(stage);
  if (list != nullptr && list->firstWasted == timeline.step()) {
    return {Tone::warning, capitalized(tr("{step} of {length}, wasted: {moves}", step, length, moves))};
  }
  // TRANSLATORS: "Move 12 of 31: disc 3 from A to C"
  return {Tone::plain, capitalized(tr("{step} of {length}: {moves}", step, length, moves))};
}

Notice narrateProgress(Stage& stage) {
  const Player& player = stage.player();
  const Timeline& timeline = player.timeline();
  if (player.editing()) return {};
  if (player.comparison() != nullptr) return {Tone::plain, differenceInWords(player)};
  if (player.showsSearch()) return {Tone::plain, player.searchPlayback().countsInWords()};
  Notice line;
  if (const Attempt* attempt = player.attempt()) {
    if (player.helpAllowed()) line = narrateMeter(player, *attempt);
    if (attempt->refusals() > 0)
      append(line.text, trn("{count} illegal move tried", "{count} illegal moves tried", attempt->refusals()));
  } else if (timeline.step() > 0) {
    line.text = stage.scene().reworded(timeline.plan().phase(timeline.step() - 1));
  }
  if (player.puzzle().craneAtStart())
    append(line.text, tr("Crane time: {time}", timeInWords(timeline.plan().craneAfter(timeline.step()).elapsed)));
  append(line.text, stage.scene().remarkOn(timeline.position()));
  return line;
}

Notice narrateStanding(const Player& player) {
  const Solution& solution = player.solution();
  if (player.list() != nullptr && !solution.plan) {
    return {Tone::warning,
            player.list()->replayed.refusal ? tr("This list breaks a rule") : tr("This list stops short of the goal")};
  }
  if (!solution.plan && player.search().running()) {
    return {Tone::warning,
            tr("No plan yet; none has fewer than {steps}", counted(solution.lowerBound, player.puzzle().stepNoun()))};
  }
  constexpr std::array kTones{Tone::good, Tone::warning, Tone::bad, Tone::warning};
  return {kTones[std::to_underlying(solution.status())], standingInWords(player)};
}

Notice narrateMark(const Player& player, const Count& step) {
  if (step > player.timeline().length()) return {Tone::bad, trc("mark on a move", "illegal")};
  const bool wasted = player.list() != nullptr
                          ? player.list()->firstWasted == step
                          : player.attempt() != nullptr && player.helpAllowed() && player.attempt()->wasWasted(step);
  return wasted ? Notice{Tone::warning, trc("mark on a move", "wasted")} : Notice();
}

Text narrateTitle(const Player& player) {
  const std::string caption = player.page().text(setting::kCaption);
  return caption.empty() ? Text(player.puzzle().family().title) : verbatim(caption);
}

}  // namespace stackyard
