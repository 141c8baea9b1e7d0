#include "scenes/hanoi/reversed.hpp"

#include "core/text.hpp"

namespace stackyard::hanoi {
namespace {

void replaceWord(std::string& text, std::string_view word, std::string_view replacement) {
  for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + replacement.size())) {
    text.replace(at, word.size(), replacement);
  }
}

}  // namespace

std::string ReversedScene::whyUnfit() const {
  if (puzzle_.rules().isOrdered()) return {};
  return concat("This rule lets discs lie in more than one order, but the order of ", words_.item,
                "s follows from their size. So the towers are shown instead.");
}

std::string ReversedScene::reworded(std::string text) const {
  replaceWord(text, "top disc", "largest disc");
  replaceWord(text, "disc", words_.item);
  replaceWord(text, "Disc", capitalized(words_.item));
  replaceWord(text, "peg", words_.stack);
  replaceWord(text, "Peg", capitalized(words_.stack));
  return text;
}

std::vector<std::string> ReversedScene::rulesInWords() const {
  // The puzzle lists its rules in this order: the step, the landing rule, the graph if any, and the goal.
  std::vector<std::string> rules = puzzle_.rulesInWords();
  for (std::string& rule : rules) rule = reworded(rule);
  if (!puzzle_.isParallel()) rules.front() = concat("Move one ", words_.item, " at a time.");
  rules[1] = capitalized(words_.arrivingRule) + ".";
  rules.insert(rules.begin() + 1, capitalized(words_.leavingRule) + ".");
  const std::optional<int> goal = goalPeg(puzzle_);
  rules.back() = goal ? concat("Bring all the ", words_.item, "s to ", words_.stack, " ", puzzle_.stackName(*goal), ".")
                      : concat("Arrange the ", words_.item, "s as in the picture of the goal.");
  return rules;
}

std::string ReversedScene::legend() const { return concat(capitalized(words_.item), " 1 is the largest."); }

std::string ReversedScene::explain(const Refusal& refusal) const {
  const std::string item = concat(capitalized(words_.item), " ", refusal.move.item);
  if (refusal.rule == "too-large") {
    return concat(item, " ", words_.clash, " ", words_.item, " ", refusal.obstacle, ": ", words_.arrivingRule, ".");
  }
  if (refusal.rule == "not-on-top") return concat(item, " can't move: ", words_.leavingRule, ".");
  return reworded(refusal.sentence);
}

}  // namespace stackyard::hanoi
