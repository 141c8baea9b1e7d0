#include <algorithm>

#include "core/characters.hpp"
#include "core/text.hpp"
#include "formats/check/check.hpp"

namespace stackyard {
namespace {

Text placeOf(const Verdict& verdict, const Located& step) {
  const Text number = named(verdict.puzzle->stepNoun(), readable(Count(step.number)));
  return step.line == 0 ? number : tr("{step} (line {line}: {source})", number, step.line, step.source);
}

/// "Everything ends up on B", or the position.
Text endOf(const Puzzle& puzzle, const Position& position) {
  const auto filled = std::ranges::find_if_not(position, &Stack::empty);
  if (std::ranges::count(position, false, &Stack::empty) == 1 && position != puzzle.start()) {
    const Text place = puzzle.stackInWords(static_cast<int>(filled - position.begin()));
    return tr("Every {noun} ends up on {place} instead.", puzzle.family().itemNoun.word, place);
  }
  constexpr std::size_t kLongest = 400;
  const std::string stacks = writePosition(puzzle, position);
  const bool fit = stacks.size() <= kLongest && std::ranges::none_of(stacks, isControl);
  return fit ? tr("It ends in the position {position} instead.", stacks) : Text();
}

Text timedFinding(const Verdict& verdict) {
  const Text result = timedCostInWords(*verdict.replayed.plan, verdict.puzzle->stepNoun());
  if (verdict.shortest == Shortest::yes) return tr("Done: {result}. None is better.", result);
  if (verdict.shortest == Shortest::no) return tr("Done: {result}, but there is a better way.", result);
  return tr("Done: {result}; whether there is a better way isn't known.", result);
}

Text mainFinding(const Verdict& verdict) {
  const Text steps = counted(verdict.length, verdict.puzzle->stepNoun());
  if (verdict.firstIllegal) {
    return sentences({tr("Not solved."), capitalized(tr("{step} is illegal.", placeOf(verdict, *verdict.firstIllegal))),
                      verdict.firstIllegal->refusal.sentence});
  }
  if (!verdict.solved) {
    return sentences({tr("Not solved: the list of {steps} is legal, but doesn't reach the goal.", steps),
                      endOf(*verdict.puzzle, verdict.replayed.plan->lastPosition())});
  }
  if (verdict.puzzle->countsTime()) return timedFinding(verdict);
  if (verdict.shortest == Shortest::yes) return tr("Solved in {steps}, the shortest possible.", steps);
  if (verdict.shortest == Shortest::no) return tr("Solved in {steps}, but there is a shorter way.", steps);
  return tr("Solved in {steps}; whether there is a shorter way isn't known.", steps);
}

Text wasteFinding(const Verdict& verdict) {
  const FirstWasted& wasted = *verdict.firstWasted;
  const Text place = placeOf(verdict, wasted);
  if (wasted.better.empty() && verdict.best.timeBound && verdict.best.timeBound->resource > 0) {
    return tr("{step} is the first wasted one: the best plan ends before it.", place);
  }
  if (wasted.better.empty()) return tr("{step} is the first wasted one: the goal had already been reached.", place);
  return tr("{step} is the first wasted one: instead of {taken}, take {better}.", place,
            describeStep(*verdict.puzzle, wasted.step), describeStep(*verdict.puzzle, wasted.better));
}

}  // namespace

Texts verdictInWords(const Verdict& verdict) {
  if (!verdict.question.empty()) return {verdict.question};
  Texts findings{mainFinding(verdict)};
  if (verdict.puzzle->craneAtStart() && !(verdict.solved && verdict.puzzle->countsTime())) {
    const Text time = timeInWords(craneTimeOf(*verdict.replayed.plan));
    findings.push_back(verdict.solved ? asSentence(tr("Crane time: {time}", time))
                                      : tr("Up to there, the crane takes {time}.", time));
  }
  if (verdict.firstWasted) findings.push_back(capitalized(wasteFinding(verdict)));
  if (verdict.shortest != Shortest::yes)
    findings.push_back(asSentence(standing(verdict.best, verdict.puzzle->stepNoun())));
  if (verdict.wasteUnknown)
    findings.push_back(tr("The search couldn't tell whether, or where, a step is first wasted."));
  if (verdict.neighbour) findings.push_back(verdict.neighbour->sentence);
  if (verdict.suggestion) {
    findings.push_back(
        tr("The list would solve the puzzle if it were read otherwise: {reading}.", verdict.suggestion->words));
  }
  if (verdict.inferred) {
    const std::size_t discs = std::ranges::max(verdict.puzzle->start(), {}, &Stack::size).size();
    findings.push_back(trn("No puzzle was given, so its size was inferred from the list: {count} disc.",
                           "No puzzle was given, so its size was inferred from the list: {count} discs.", discs));
  }
  findings.insert(findings.end(), verdict.remarks.begin(), verdict.remarks.end());
  if (!verdict.reading.words.empty()) findings.push_back(tr("Read as: {reading}.", verdict.reading.words));
  return findings;
}

}  // namespace stackyard
