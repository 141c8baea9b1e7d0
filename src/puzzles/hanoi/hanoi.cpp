#include "puzzles/hanoi/hanoi.hpp"

#include <array>

#include "core/text.hpp"
#include "puzzles/hanoi/construct.hpp"
#include "puzzles/hanoi/editing.hpp"
#include "puzzles/hanoi/steps.hpp"

namespace stackyard::hanoi {
namespace {

constexpr std::array kExamples{
    Example{"The classic tower", "Each extra disc doubles the work: five discs take 31 moves.", "discs=5"},
    Example{"The relaxed tower", "Only a peg's bottom disc must be its largest, and 127 moves shrink to 43.",
            "rule=relaxed&discs=7"},
    Example{"One puzzle, three pictures",
            "Circles, cups and towers move in step; each shows a different share of the rules.", "discs=3&view=all"},
    Example{"The classroom experiment", "Solve three tasks against the clock, then see what they had in common.",
            "discs=3&mode=experiment"},
    Example{"The end of the world", "The legend's 64 discs take 18 quintillion moves, and you can jump to any of them.",
            "discs=64"},
    Example{"The largest disc moves twice",
            "The obvious plan takes 7 moves; sending disc 3 the long way round takes 5.", "start=3/2,1/&goal=2,1/3/"},
    Example{"Reve's puzzle", "A fourth peg cuts 255 moves to 33. Proving such plans shortest took until 2014.",
            "pegs=4&discs=8"},
    Example{"An open problem", "On five pegs nobody has found a shorter plan, or proven that there is none.",
            "pegs=5&discs=20"},
    Example{"One way round", "Discs only move on to the next peg, so each extra disc costs about 2.7 times as much.",
            "graph=cyclic&discs=4"},
    Example{"The grand tour", "With moves between neighbours only, the shortest plan visits all 81 positions.",
            "graph=linear&discs=4"},
    Example{"A little slack", "A disc may lie on the next smaller one, and only every second disc doubles the work.",
            "rule=bottleneck&discs=8"},
    Example{"Many hands", "Top discs fly together and may swap places: 23 steps instead of 127.",
            "parallel=simultaneous&discs=7"},
};

std::shared_ptr<const Puzzle> open(const Settings& settings) {
  Task task = readTask(settings);
  checkMethod(task);
  return std::make_shared<Hanoi>(std::move(task));
}

std::string graphInWords(const Task& task) {
  if (task.graph == "cyclic") return "A disc may go only to the next peg, and from the last peg to the first.";
  if (task.graph == "linear") return "A disc may go only to a neighbouring peg.";
  if (task.graph == "star") return "A disc may go only to or from peg A.";
  std::vector<std::string> arcs;
  for (const std::string_view arc : split(task.graph, ',')) arcs.push_back(concat(arc[0], " to ", arc[1]));
  return concat("A disc may go only from ", listInWords(arcs, "or"), ".");
}

std::string goalInWords(const Task& task) {
  for (int peg = 0; peg < task.rules.pegs; ++peg) {
    if (task.discs == 0 || task.goal != tower(task.discs, task.rules.pegs, peg)) continue;
    return concat("The goal is the whole tower, in order, on peg ", letterName(peg), ".");
  }
  return "The goal is to have every disc where the goal position shows it.";
}

}  // namespace

constinit const Family Hanoi::kFamily{.name = "hanoi",
                                      .title = "Tower of Hanoi",
                                      .itemNoun = "disc",
                                      .stackNoun = "peg",
                                      .views = "towers,cups,circles,all",
                                      .settings = kSettings,
                                      .examples = kExamples,
                                      .open = open};

std::shared_ptr<const Puzzle> Hanoi::startingAt(const Position& position) const {
  Task task = task_;
  if (task.origin.empty()) task.origin = task.start;
  task.start = position;
  task.seed.reset();
  task.method.clear();
  return std::make_shared<Hanoi>(std::move(task));
}

Solution Hanoi::construct() const { return constructSolution(task_); }

std::vector<Step> Hanoi::legalSteps(const Position& position, std::size_t most) const {
  return listSteps(rules(), position, most);
}

std::vector<std::string> Hanoi::rulesInWords() const {
  constexpr std::array kSteps{
      "A move takes the top disc of one peg to another peg.",
      "A step is any number of moves of top discs that share no peg.",
      "A step lifts any top discs together and lands each on another peg, at most one on each.",
      "A step is any sequence of moves of top discs in which no disc moves twice.",
  };
  std::vector<std::string> sentences{kSteps[std::to_underlying(rules().parallel)],
                                     capitalized(landingRuleInWords(rules())) + "."};
  if (!rules().isComplete()) sentences.push_back(graphInWords(task_));
  sentences.push_back(goalInWords(task_));
  return sentences;
}

Settings Hanoi::withSetting(std::string_view name, std::string_view value) const {
  return changeSetting(task_, name, value);
}

Settings Hanoi::withEdit(const Edit& edit) const { return dragDisc(task_, edit); }

std::optional<Refusal> Hanoi::apply(Position& position, std::span<Move> step) const {
  return applyStep(rules(), position, step);
}

}  // namespace stackyard::hanoi
