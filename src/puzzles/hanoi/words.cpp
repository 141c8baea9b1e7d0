#include "puzzles/hanoi/words.hpp"

#include <array>
#include <utility>

namespace stackyard::hanoi {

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
  for (int peg = 0; peg < task.rules.pegs; ++peg) {
    if (task.discs == 0 || task.goal != tower(task.discs, task.rules.pegs, peg)) continue;
    return tr("The goal is the whole tower, in order, on peg {peg}.", letterName(peg));
  }
  return tr("The goal is to have every disc where the goal position shows it.");
}

}  // namespace stackyard::hanoi
