#include "scenes/hanoi/reversed.hpp"

namespace stackyard::hanoi {
namespace {

Text replacingNoun(const Text& text, const Noun& from, const Noun& to) {
  return text.replacing(from.word, to.word)
      .replacing(from.quantity, to.quantity)
      .replacing(from.reference, to.reference);
}

}  // namespace

Text ReversedScene::whyUnfit() const { return puzzle_.rules().isOrdered() ? Text() : words_.unfit; }

Text ReversedScene::reworded(Text text) const {
  for (const auto& [from, to] : words_.replacements) text = text.replacing(from, to);
  text = text.replacing(kTopItemInWords, phrase("the largest {noun}"));
  return replacingNoun(replacingNoun(text, kDiscNoun, words_.item), kPegNoun, words_.stack);
}

Texts ReversedScene::rulesInWords() const {
  Texts rules{puzzle_.isParallel() ? reworded(stepRuleInWords(puzzle_.rules())) : words_.oneAtATime,
              asSentence(words_.leavingRule), asSentence(words_.arrivingRule)};
  if (!puzzle_.rules().isComplete()) rules.push_back(reworded(graphInWords(puzzle_.task())));
  const std::optional<int> goal = goalPeg(puzzle_);
  rules.push_back(goal ? message(words_.towerGoal, {puzzle_.stackName(*goal)}) : words_.otherGoal);
  return rules;
}

Texts ReversedScene::briefing() const {
  Texts all = puzzle_.briefing();
  for (Text& rule : all) rule = reworded(rule);
  const std::optional<int> goal = goalPeg(puzzle_);
  // TRANSLATORS: {place} is "place C" or "square C", and the rules are whole clauses.
  all.front() = goal ? tr("Bring them all to {place}: {rule}, and {other}.",
                          named(words_.stack, puzzle_.stackName(*goal)), words_.leavingRule, words_.arrivingRule)
                     : tr("Arrange them as in the goal: {rule}, and {other}.", words_.leavingRule, words_.arrivingRule);
  return all;
}

Text ReversedScene::explain(const Refusal& refusal) const {
  const std::string item = puzzle_.itemName(refusal.move.item);
  if (refusal.rule == "too-large")
    return message(words_.clash, {item, puzzle_.itemName(refusal.obstacle), words_.arrivingRule});
  if (refusal.rule == "not-on-top") {
    return capitalized(tr("{item} can't move: {rule}.", named(words_.item, item), words_.leavingRule));
  }
  if (refusal.rule == "moved-twice") return capitalized(message(kMovedTwice, {named(words_.item, item)}));
  return reworded(refusal.sentence);
}

}  // namespace stackyard::hanoi
