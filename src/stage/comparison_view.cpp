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
  Texts parts{counted(plan.length(), task.stepNoun())};
  if (task.craneAtStart()) {
    if (task.leftUndone(task.start())) {
      parts.push_back(timedCostInWords(plan, task.stepNoun()));
    } else {
      parts.push_back(timeInWords(craneTimeOf(plan)));
    }
  }
  return dotted(std::move(parts));
}

void drawSide(Picture& picture, Rect area, const Player& player, int side, const Scene& scene) {
  const Palette& colours = picture.colours();
  Comparison& comparison = *player.comparison();
  const Timeline& timeline = comparison.timelineOf(side);
  const PlanSummary summary = summaryOf(player, side, scene);
  picture.add(Shape{.box = area, .radius = 10, .stroke = colours.line});
  const bool roomy = area.height > 260;
  area = area.inset(10, roomy ? 8 : 3);
  const auto write = [&picture](const Rect& row, const Text& text, Colour colour, double size, bool bold) {
    picture.add(
        Label{.at = row.centre(), .text = text, .colour = colour, .size = size, .bold = bold, .mostWidth = row.width});
  };
  write(area.cutTop(roomy ? 26 : 18), summary.name, colours.ink, roomy ? 17 : 14, true);
  write(area.cutTop(roomy ? 22 : 16), summary.totals, colours.mutedInk, roomy ? 14 : 12.5, false);
  const bool parted = comparison.parting() && timeline.step() > *comparison.parting();
  write(area.cutBottom(roomy ? 28 : 18), summary.now, parted ? colours.accent : colours.ink, roomy ? 14 : 12.5, true);

  const bool playing = comparison.timeline().playing();
  Marks marks{.still = true};
  if (!comparison.timeline().running() && comparison.parting() == timeline.step() && !timeline.atEnd()) {
    marks.hinted = timeline.plan().step(timeline.step());
  } else if (side == 0 && player.list() != nullptr && timeline.atEnd() && !timeline.running()) {
    marks.refused = player.list()->illegal;
  }
  marks.lastMove = !playing && marks.hinted.empty() && marks.refused.empty();
  scene.draw(picture, area.inset(0, 4), timeline.moment(), marks);
}

}  // namespace

PlanSummary summaryOf(const Player& player, int side, const Scene& scene) {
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
    summary.totals = dotted({summary.totals, proofOf(solution, searching)});
  } else if (!firstFinishes(player)) {
    const bool illegal = player.list() != nullptr && player.list()->replayed.refusal;
    summary.totals = dotted({summary.totals, illegal ? tr("then an illegal one") : tr("short of the goal")});
  }

  const Count& step = timeline.step();
  summary.now = step == 0
                    ? Text(phrasec("position", "Start"))
                    : capitalized(tr("{step} of {length}: {moves}", named(task.stepNoun(), readable(step)),
                                     readable(timeline.length()),
                                     scene.describeAt(timeline.plan().step(step - 1), timeline.plan(), step - 1)));
  return summary;
}

Text partingInWords(const Player& player) {
  const Comparison& comparison = *player.comparison();
  if (!comparison.second().plan) return {};
  if (!comparison.parting()) return tr("The two plans are the same");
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

void drawComparison(Picture& picture, Rect area, const Player& player, const Scene& first, const Scene& second) {
  constexpr double kGap = 10;
  const bool beside = area.width > 1.2 * area.height;
  const Rect box = beside ? area.cutLeft((area.width - kGap) / 2) : area.cutTop((area.height - kGap) / 2);
  beside ? area.cutLeft(kGap) : area.cutTop(kGap);
  drawSide(picture, box, player, 0, first);
  picture.nextLayer();
  drawSide(picture, area, player, 1, second);
}

}  // namespace stackyard
