#include "stage/comparison_view.hpp"

#include <algorithm>
#include <cstdlib>

namespace stackyard {
namespace {

Text dotted(Texts parts) { return series(phrasec("status line", "{first}  ·  {second}"), std::move(parts)); }

/// For the solver's plan under one objective.
Text objectiveOf(const Puzzle& task) { return task.countsTime() ? tr("Least time") : tr("Fewest moves"); }

Text proofOf(const Solution& solution, bool searching) {
  if (solution.status() == Status::optimal) return tr("proven best");
  return searching ? tr("still searching") : tr("not proven best");
}

bool firstFinishes(const Player& player) {
  if (const GivenList* list = player.list()) return list->replayed.solves();
  return player.attempt() != nullptr ? player.attempt()->steps().reachesGoal() : player.solution().plan != nullptr;
}

Text totalsOf(const Puzzle& task, const Plan& plan) {
  Text steps = counted(plan.length(), task.stepNoun());
  if (!task.craneAtStart()) return steps;
  return dotted({steps, task.leftUndone(task.start()) ? timedCostInWords(plan, task.stepNoun())
                                                      : timeInWords(craneTimeOf(plan))});
}

bool firstBreaksRule(const Player& player) { return player.list() != nullptr && player.list()->replayed.refusal; }

/// Whether this plan's next step is the first that the other doesn't share.
bool isAboutToPart(Comparison& comparison, const Timeline& timeline) {
  return !comparison.timeline().running() && comparison.parting() == timeline.step() && !timeline.atEnd();
}

Text stepInWords(const Player& player, const Timeline& timeline, const Scene& scene) {
  const Count& step = timeline.step();
  const auto moves = [&](const Count& index) {
    return scene.describeAt(timeline.plan().step(index), timeline.plan(), index);
  };
  if (isAboutToPart(*player.comparison(), timeline)) return tr("Next: {moves}", moves(step));
  if (step == 0) return phrasec("position", "Start");
  return capitalized(tr("{step}: {moves}", named(player.task().stepNoun(), readable(step)), moves(step - 1)));
}

void drawSide(Picture& picture, Rect area, Stage& stage, int side, bool withProof) {
  const Player& player = stage.player();
  const Scene& scene = side == 0 ? stage.scene() : stage.secondScene();
  const Palette& colours = picture.colours();
  Comparison& comparison = *player.comparison();
  const Timeline& timeline = comparison.timelineOf(side);
  const PlanSummary summary = summaryOf(player, side, scene, withProof);
  picture.add(Shape{.box = area, .radius = 10, .stroke = colours.line});
  const bool roomy = area.height > 260;
  area = area.inset(roomy ? 14 : 10, roomy ? 8 : 4);
  const auto write = [&](const Rect& row, Label label) {
    label.at = row.at(label.align == Align::left ? 0 : label.align == Align::right ? 1 : 0.5, 0.5);
    label.size = (roomy ? 14 : 12.5) + (label.bold && label.align == Align::left ? 2 : 0);
    label.mostWidth = row.width;
    picture.add(std::move(label));
  };
  const bool done =
      timeline.length() > 0 && timeline.atEnd() && !timeline.moment().moving() && (side == 1 || firstFinishes(player));
  Rect head = area.cutTop(roomy ? 26 : 18);
  write(head.cutRight(head.width / 2),
        {.text = summary.progress, .colour = done ? colours.good : colours.ink, .align = Align::right, .bold = done});
  write(head, {.text = summary.name, .colour = colours.ink, .align = Align::left, .bold = true});
  write(area.cutTop(roomy ? 22 : 16), {.text = summary.totals, .colour = colours.mutedInk, .align = Align::left});
  if (roomy) write(area.cutBottom(28), {.text = summary.now, .colour = colours.ink, .bold = true});

  const bool playing = comparison.timeline().playing();
  Marks marks{.still = true};
  if (isAboutToPart(comparison, timeline)) {
    marks.hinted = timeline.plan().step(timeline.step());
  } else if (side == 0 && player.list() != nullptr && timeline.atEnd() && !timeline.running()) {
    marks.refused = player.list()->illegal;
  }
  marks.lastMove = !playing && marks.hinted.empty() && marks.refused.empty();
  area.cutTop(6);
  scene.draw(picture, area, timeline.moment(), marks);
}

}  // namespace

PlanSummary summaryOf(const Player& player, int side, const Scene& scene, bool withProof) {
  Comparison& comparison = *player.comparison();
  const Timeline& timeline = comparison.timelineOf(side);
  const Puzzle& task = side == 0 ? player.task() : comparison.secondTask();
  const Solution& solution = side == 0 ? player.solution() : comparison.second();
  const bool searching = side == 0 ? player.search().running() : comparison.searching();
  const bool bySolver = side == 1 || (player.list() == nullptr && player.attempt() == nullptr);

  PlanSummary summary{.name = !bySolver ? (player.list() != nullptr ? tr("The list") : tr("The attempt"))
                              : comparison.with() == Comparison::With::solver ? tr("The solver's plan")
                                                                              : objectiveOf(task)};
  if (bySolver && !solution.plan) {
    summary.totals = searching ? tr("Looking for a plan…") : standing(solution, task.stepNoun());
    return summary;
  }
  summary.totals = totalsOf(task, timeline.plan());
  if (const auto places = bySolver ? solution.resource : comparison.firstResource())
    summary.totals = tr("{steps}, places: {places}", summary.totals, *places);
  if (bySolver) {
    summary.totals = dotted({summary.totals, withProof ? proofOf(solution, searching) : Text()});
  } else if (!firstFinishes(player)) {
    summary.totals =
        dotted({summary.totals, firstBreaksRule(player) ? tr("then an illegal one") : tr("short of the goal")});
  }
  summary.progress = dotted({task.craneAtStart() ? timeInWords(timeline.craneTime()) : Text(),
                             tr("{part} of {whole}", readable(timeline.step()), readable(timeline.length()))});
  summary.now = stepInWords(player, timeline, scene);
  return summary;
}

Text partingInWords(const Player& player) {
  const Comparison& comparison = *player.comparison();
  if (!comparison.second().plan) return {};
  if (!comparison.parting()) return tr("The two plans are the same");
  if (comparison.parting() == player.timeline().length() && !firstFinishes(player) && !firstBreaksRule(player))
    return tr("They agree until the first one stops");
  return tr("They part at {step}", named(player.task().stepNoun(), readable(*comparison.parting() + 1)));
}

Text differenceInWords(const Player& player) {
  const Comparison& comparison = *player.comparison();
  if (!comparison.parting() || !firstFinishes(player)) return {};
  const Plan& first = player.timeline().plan();
  const Plan& second = *comparison.second().plan;
  const Noun& noun = player.task().stepNoun();
  const Count more = second.length() - first.length();
  const Text steps = more == 0  ? tr("is as long")
                     : more > 0 ? tr("takes {amount} more", counted(more, noun))
                                : tr("saves {amount}", counted(first.length() - second.length(), noun));
  const Nanoseconds longer = craneTimeOf(second) - craneTimeOf(first);
  const Text time = timeInWords(std::abs(longer));
  // TRANSLATORS: {differences} is made of "is as long", "takes {amount} more" and "saves {amount}".
  return tr("The second plan {differences}.", allOf({steps, toMilliseconds(std::abs(longer)) == 0 ? Text()
                                                            : longer > 0 ? tr("takes {amount} more", time)
                                                                         : tr("saves {amount}", time)}));
}

void drawComparison(Picture& picture, Rect area, Stage& stage, bool withProofs) {
  constexpr double kGap = 10;
  const bool beside = area.width > 1.2 * area.height;
  const Rect box = beside ? area.cutLeft((area.width - kGap) / 2) : area.cutTop((area.height - kGap) / 2);
  beside ? area.cutLeft(kGap) : area.cutTop(kGap);
  drawSide(picture, box, stage, 0, withProofs);
  picture.nextLayer();
  drawSide(picture, area, stage, 1, withProofs);
}

}  // namespace stackyard
