#include "puzzles/hanoi/hanoi.hpp"

#include <array>

#include "core/text.hpp"
#include "puzzles/hanoi/construct.hpp"
#include "puzzles/hanoi/editing.hpp"
#include "puzzles/hanoi/steps.hpp"

namespace stackyard::hanoi {
namespace {

constexpr std::array kExamples{
    Example{phrase("The classic tower"), phrase("Each extra disc doubles the work: five discs take 31 moves."),
            "discs=5"},
    Example{phrase("The relaxed tower"),
            phrase("Only a peg's bottom disc must be its largest, and 127 moves shrink to 43."),
            "rule=relaxed&discs=7"},
    Example{phrase("One puzzle, three pictures"),
            phrase("Circles, cups and towers move in step; each shows a different share of the rules."),
            "discs=3&view=all"},
    Example{phrase("The classroom experiment"),
            phrase("Solve three tasks against the clock, then see what they had in common."),
            "discs=3&mode=experiment"},
    Example{phrase("The end of the world"),
            phrase("The legend's 64 discs take 18 quintillion moves, and you can jump to any of them."), "discs=64"},
    Example{phrase("The largest disc moves twice"),
            phrase("The obvious plan takes 7 moves; sending disc 3 the long way round takes 5."),
            "start=3/2,1/&goal=2,1/3/"},
    Example{phrase("Reve's puzzle"),
            phrase("A fourth peg cuts 255 moves to 33. Proving such plans shortest took until 2014."),
            "pegs=4&discs=8"},
    Example{phrase("An open problem"),
            phrase("On five pegs nobody has found a shorter plan, or proven that there is none."), "pegs=5&discs=20"},
    Example{phrase("One way round"),
            phrase("Discs only move on to the next peg, so each extra disc costs about 2.7 times as much."),
            "graph=cyclic&discs=4"},
    Example{phrase("The grand tour"),
            phrase("With moves between neighbours only, the shortest plan visits all 81 positions."),
            "graph=linear&discs=4"},
    Example{phrase("A little slack"),
            phrase("A disc may lie on the next smaller one, and only every second disc doubles the work."),
            "rule=bottleneck&discs=8"},
    Example{phrase("Many hands"), phrase("Top discs fly together and may swap places: 23 steps instead of 127."),
            "parallel=simultaneous&discs=7"},
    Example{phrase("An experiment for your class"),
            phrase("Choose the task, the pictures and the design, send one link, and chart what comes back."),
            "discs=3&view=cups&mode=experiment&sheet=setup"},
};

constexpr std::array kViewLabels{phrase("Towers"), phrase("Cups"), phrase("Circles"), phrasec("pictures", "All")};

std::shared_ptr<const Puzzle> open(const Settings& settings) {
  Task task = readTask(settings);
  checkMethod(task);
  return std::make_shared<Hanoi>(std::move(task));
}

}  // namespace

constinit const Family Hanoi::kFamily{.name = "hanoi",
                                      .title = phrase("Tower of Hanoi"),
                                      .shortTitle = phrasec("short title", "Hanoi"),
                                      .itemNoun = kDiscNoun,
                                      .stackNoun = kPegNoun,
                                      .views = "towers,cups,circles,all",
                                      .viewLabels = kViewLabels,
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

std::string Hanoi::itemName(Item item) const {
  if (!disguise_ || disguise_->letters.empty() || item < 1) return concat(item);
  const auto letters = static_cast<int>(disguise_->letters.size());
  const char letter = disguise_->letters[(item - 1) % letters];
  return item <= letters ? concat(letter) : concat(letter, lowercase(letterName((item - 1) / letters - 1)));
}

Texts Hanoi::rulesInWords() const {
  Texts all{stepRuleInWords(rules()), asSentence(landingRuleInWords(rules()))};
  if (!rules().isComplete()) all.push_back(graphInWords(task_));
  all.push_back(goalInWords(task_));
  return all;
}

Texts Hanoi::briefing() const {
  Texts all{taskInWords(task_)};
  if (isParallel()) all.push_back(stepRuleInWords(rules()));
  if (!rules().isComplete()) all.push_back(graphInWords(task_));
  return all;
}

Text Hanoi::explainSetting(const Setting& row) const {
  if (&row == &kRule) return asSentence(landingRuleInWords(rules()));
  if (&row == &kParallel) return stepRuleInWords(rules());
  if (&row != &kGraph) return {};
  return rules().isComplete() ? tr("A disc may go from any peg to any other.") : graphInWords(task_);
}

Revision Hanoi::withSettings(const Settings& changes) const { return changeSettings(task_, changes); }

Revision Hanoi::withEdit(const Edit& edit) const { return dragDisc(task_, edit); }

std::optional<Refusal> Hanoi::apply(Position& position, std::span<Move> step) const {
  return applyStep(rules(), position, step);
}

}  // namespace stackyard::hanoi
