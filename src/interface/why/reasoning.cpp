#include "interface/why/reasoning.hpp"

#include <array>
#include <utility>

#include "puzzles/hanoi/bounds.hpp"

namespace stackyard::hanoi {
namespace {

struct BoundInWords {
  Phrase words;
  bool isTheorem = false;
  /// It speaks of a tower, which in another task is one group of discs.
  bool ofTower = false;
};

// In the order of BoundKind.
constexpr auto kBoundsInWords = std::to_array<BoundInWords>({
    {.words = phrase("A disc that is out of place, or above one that is, must move at least once for each arc on its "
                     "way.")},
    {.words = phrase("Small discs keep blocking the large ones, and a recurrence counts the moves that it takes just "
                     "to move each of them once.")},
    {.words =
         phrase("The discs that must move fall into groups by their start and goal pegs, and each group has a bound, "
                "as a tower or from the length of its way. No move belongs to two groups, so their bounds add up.")},
    {phrase("On three pegs, a classic tower of n discs takes 2^n − 1 moves."), true, true},
    {phrase("On three pegs, a relaxed tower of n discs takes n(n − 1) + 1 moves."), true, true},
    {phrase("Dinitz and Solomon proved how many moves a tower takes on three pegs under the bottleneck rule."), true,
     true},
    {phrase("Bousch proved in 2014 that on four pegs no plan for a classic tower is shorter than Frame and Stewart's."),
     true, true},
    {phrase("Bousch proved in 2017 that from leaf to leaf of a star of four pegs no plan for a classic tower is "
            "shorter than Stockmeyer's."),
     true, true},
    {.words =
         phrase("Before a tower's largest disc first moves, all the others have left its peg, and the rule leaves room "
                "for only so many that have moved just once. The rest have moved at least twice, and the same "
                "holds after its last move."),
     .ofTower = true},
    {phrase("On three pegs, all but two of a tower's discs must gather on one peg before its largest can move, and "
            "again after its last move. So two more discs double the steps and add one."),
     true, true},
    {phrase(
         "On three pegs, the smallest disc of a tower of n must move 2^(n − 1) times, and it can move only once in a "
         "step."),
     true, true},
    {.words = phrase("One batch would land a tower upside down, so it takes at least two. A classic tower with as many "
                     "discs as there are pegs takes at least four."),
     .ofTower = true},
    {.words = phrase("In a step, a peg loses at most one disc and gains at most one. The bound counts the discs that "
                     "must leave and arrive one after another.")},
    {.words = phrase("A step holds only so many moves, so a bound on single moves gives one on steps.")},
    {.words = phrase("A disc moves at most once in a step, and needs a move for each arc on its way.")},
});
static_assert(kBoundsInWords.size() == std::to_underlying(BoundKind::longestTrip) + 1);

}  // namespace

Reasoning reasoningFor(const Task& task) {
  const TaskAnalysis analysis(task);
  const BoundKind kind = lowerBound(analysis).kind;
  const bool exact = isExactOnThreePegs(analysis);
  const bool asSingleMoves = task.rules.parallel == Parallel::disjoint && (exact || kind <= BoundKind::twiceEachWay);
  const Text sharing = asSingleMoves ? tr("On three pegs any two moves share a peg, so a step is one move.") : Text();
  if (exact && (!analysis.isTower || freePegsOf(analysis) != 3)) {
    return {
        true,
        sentences(
            {tr("With three pegs to use, the smaller discs stand in one tower whenever a disc moves. "
                "So in a shortest plan the largest misplaced disc moves once, or twice by way of the third peg (Hinz; "
                "Romik). Comparing the routes that the arcs allow, disc by disc, gives the fewest "
                "moves."),
             sharing})};
  }
  const BoundInWords& bound = kBoundsInWords[std::to_underlying(kind)];
  Texts words{bound.words, sharing};
  if (bound.ofTower && !analysis.isTower) {
    words.push_back(
        tr("Here the tower is made of the discs that share their start and goal pegs: leaving out the "
           "others never lengthens a plan."));
  }
  if (!task.rules.isComplete() && kind != BoundKind::trips && kind != BoundKind::starTower &&
      kind != BoundKind::longestTrip) {
    words.push_back(
        tr("Missing arcs never shorten a plan, and only the pegs that discs can reach and return from count."));
  }
  return {bound.isTheorem, sentences(words)};
}

}  // namespace stackyard::hanoi
