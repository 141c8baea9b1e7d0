#include <algorithm>

#include "core/characters.hpp"
#include "core/text.hpp"
#include "formats/check/check.hpp"

namespace stackyard {
namespace {

std::string placeOf(const Verdict& verdict, const Located& step) {
  const std::string number = concat(capitalized(verdict.puzzle->stepNoun()), " ", readable(step.number));
  return step.line == 0 ? number : concat(number, " (line ", step.line, ": ", step.source, ")");
}

/// "Everything ends up on B", or the position.
std::string endOf(const Puzzle& puzzle, const Position& position) {
  const auto filled = std::ranges::find_if_not(position, &Stack::empty);
  if (std::ranges::count(position, false, &Stack::empty) == 1 && position != puzzle.start()) {
    const std::string place = puzzle.stackName(static_cast<int>(filled - position.begin()));
    return concat("Every ", puzzle.family().itemNoun, " ends up on ", place, " instead.");
  }
  constexpr std::size_t kLongest = 400;
  const std::string stacks = writePosition(puzzle, position);
  const bool fit = stacks.size() <= kLongest && std::ranges::none_of(stacks, isControl);
  return fit ? concat("It ends in the position ", stacks, " instead.") : "";
}

std::string mainFinding(const Verdict& verdict) {
  const std::string steps = counted(verdict.length, verdict.puzzle->stepNoun());
  if (verdict.firstIllegal) {
    return concat("Not solved. ", placeOf(verdict, *verdict.firstIllegal), " is illegal. ",
                  verdict.firstIllegal->refusal.sentence);
  }
  if (!verdict.solved) {
    return std::string(trim(concat("Not solved: the list of ", steps, " is legal, but doesn't reach the goal. ",
                                   endOf(*verdict.puzzle, verdict.replayed.plan->lastPosition()))));
  }
  if (verdict.shortest == Shortest::yes) return concat("Solved in ", steps, ", the shortest possible.");
  if (verdict.shortest == Shortest::no) return concat("Solved in ", steps, ", but there is a shorter way.");
  return concat("Solved in ", steps, "; whether there is a shorter way isn't known.");
}

std::string wasteFinding(const Verdict& verdict) {
  const FirstWasted& wasted = *verdict.firstWasted;
  return concat(placeOf(verdict, wasted), " is the first wasted one: ",
                wasted.better.empty() ? "the goal had already been reached."
                                      : concat("instead of ", describeStep(*verdict.puzzle, wasted.step), ", take ",
                                               describeStep(*verdict.puzzle, wasted.better), "."));
}

}  // namespace

std::vector<std::string> verdictInWords(const Verdict& verdict) {
  if (!verdict.alternatives.empty()) return {"The text can be read in more than one way, with different verdicts."};
  std::vector<std::string> sentences{mainFinding(verdict)};
  if (verdict.firstWasted) sentences.push_back(wasteFinding(verdict));
  if (verdict.shortest != Shortest::yes) sentences.push_back(standing(verdict.best, verdict.puzzle->stepNoun()) + ".");
  if (verdict.wasteUnknown)
    sentences.emplace_back("The search couldn't tell whether, or where, a step is first wasted.");
  if (verdict.neighbour) sentences.push_back(verdict.neighbour->sentence);
  if (verdict.suggestion) {
    sentences.push_back(
        concat("The list would solve the puzzle if it were read otherwise: ", verdict.suggestion->words, "."));
  }
  if (verdict.inferred) {
    const std::size_t items = std::ranges::max(verdict.puzzle->start(), {}, &Stack::size).size();
    sentences.push_back(concat("No puzzle was given, so its size was inferred from the list: ",
                               counted(items, verdict.puzzle->family().itemNoun), "."));
  }
  if (!verdict.reading.words.empty()) sentences.push_back(concat("Read as: ", verdict.reading.words, "."));
  return sentences;
}

}  // namespace stackyard
