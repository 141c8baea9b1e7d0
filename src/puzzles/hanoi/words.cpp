#include "puzzles/hanoi/words.hpp"

#include <array>
#include <optional>
#include <utility>

namespace stackyard::hanoi {
namespace {

/// Where the goal is the whole tower.
std::optional<int> pegOfGoalTower(const Task& task) {
  for (int peg = 0; peg < task.rules.pegs; ++peg) {
    if (task.discs > 0 && task.goal == tower(task.discs, task.rules.pegs, peg)) return peg;
  }
  return std::nullopt;
}

Text paceInWords(const Rules& rules) {
  if (rules.parallel == Parallel::none) {
    return rules.isComplete() ? tr("one disc at a time") : tr("one disc at a time along the arrows");
  }
  return rules.isComplete() ? tr("several discs in a step") : tr("several discs in a step along the arrows");
}

Text banInWords(const Rules& rules) {
  if (rules.isOrdered()) return tr("never put a disc on a smaller one");
  if (rules.rule == Rule::relaxed) return tr("keep each peg's largest disc at the bottom");
  return tr("never put a disc above one that is {tolerance} or more sizes smaller", rules.tolerance);
}

}  // namespace

Text stepRuleInWords(const Rules& rules) {
  constexpr std::array kSteps{phrase("A move takes the top disc of one peg to another peg."), kDisjointStep,
                              kSimultaneousStep, kBatchStep};
  return kSteps[std::to_underlying(rules.parallel)];
}

Text landingRuleInWords(const Rules& rules) {
  if (rules.rule == Rule::classic) return tr("under the classic rule a disc may lie only on larger ones");
  if (rules.rule == Rule::relaxed) return tr("under the relaxed rule the bottom disc of a peg must be its largest");
  return tr("under the bottleneck rule no disc may lie above one that it exceeds by {tolerance} or more",
            rules.tolerance);
}

Text graphInWords(const Task& task) {
  if (task.graph == "cyclic") return kCyclicGraph;
  if (task.graph == "linear") return kLinearGraph;
  if (task.graph == "star") return kStarGraph;
  Texts routes;
  for (const std::string_view arc : split(task.graph, ',')) {
    routes.push_back(trc("route between pegs", "{from} to {to}", arc.substr(0, 1), arc.substr(1)));
  }
  return message(kListedGraph, {anyOf(std::move(routes))});
}

Text goalInWords(const Task& task) {
  const std::optional<int> peg = pegOfGoalTower(task);
  return peg ? tr("The goal is the whole tower, in order, on peg {peg}.", letterName(*peg))
             : tr("The goal is to have every disc where the goal position shows it.");
}

Text taskInWords(const Task& task) {
  const Text pace = paceInWords(task.rules);
  const Text ban = banInWords(task.rules);
  const std::optional<int> peg = pegOfGoalTower(task);
  // TRANSLATORS: "Build the tower on peg C, one disc at a time, and never put a disc on a smaller one."
  return peg ? tr("Build the tower on peg {peg}, {pace}, and {rule}.", letterName(*peg), pace, ban)
             : tr("Arrange the discs as in the goal, {pace}, and {rule}.", pace, ban);
}

}  // namespace stackyard::hanoi
