#include "puzzles/hanoi/search_estimate.hpp"

#include <algorithm>
#include <bit>

#include "puzzles/hanoi/graph.hpp"

namespace stackyard::hanoi {
namespace {

// Moving this many discs even once each takes both searches deeper than memory allows.
constexpr std::size_t kMostUnsettled = 48;
// About the nodes that the default time and memory allow.
constexpr double kMostNodes = 6e7;
// What the four-peg search proves in about that time.
constexpr int kTallestOnFourPegs = 15;
constexpr int kTallestOnAStar = 17;

/// Roughly the number of positions: each disc in turn can go on any peg, and perhaps beneath some discs there.
double positionsOf(const Rules& rules, int discs, int pegs) {
  const double mostBeneath = rules.rule == Rule::relaxed ? discs : 0.35 * (rules.tolerance - 1);
  double positions = 1;
  for (int placed = 0; placed < discs; ++placed) positions *= pegs + std::min(0.5 * placed, mostBeneath);
  return positions;
}

/// How many times more steps than moves a position has.
double parallelFactor(Parallel parallel, int pegs) {
  if (parallel == Parallel::none) return 1;
  if (parallel == Parallel::disjoint) return 2;
  double factor = parallel == Parallel::batch ? 2.5 : 1;
  for (int peg = 3; peg < pegs; ++peg) factor *= parallel == Parallel::batch ? 4 : 3;
  return std::max(3.0, factor);
}

/// Roughly the nodes that a search from both ends of a tower task takes. The factors are fitted to measured searches.
double towerNodes(const TaskAnalysis& analysis) {
  const Rules& rules = analysis.task.rules;
  const int pegs = std::max(3, std::popcount(analysis.component));
  const int symmetric = std::popcount(symmetricPegs(analysis));
  double nodes = positionsOf(rules, analysis.active, pegs) * parallelFactor(rules.parallel, pegs);
  for (int order = 2; order <= symmetric; ++order) nodes /= order;
  // Where discs move freely, the two sides meet long before they have seen most positions.
  if (symmetric >= 2 || rules.isComplete()) return nodes * (rules.isOrdered() ? 0.3 : 0.03);
  return nodes * pegs * 0.4;
}

}  // namespace

bool isBeyondSearch(const TaskAnalysis& analysis) {
  const Rules& rules = analysis.task.rules;
  if (analysis.isTower && rules.pegs == 4 && rules.isOrdered() && rules.parallel == Parallel::none)
    return analysis.active > (centreOfStar(rules, analysis.component) ? kTallestOnAStar : kTallestOnFourPegs);
  return analysis.unsettled.size() > kMostUnsettled || (analysis.isTower && towerNodes(analysis) > kMostNodes);
}

PegSet symmetricPegs(const TaskAnalysis& analysis) {
  PegSet empty = firstPegs(analysis.task.rules.pegs);
  for (Item disc = 1; disc <= analysis.active; ++disc)
    empty &= ~only(analysis.startPeg[disc]) & ~only(analysis.goalPeg[disc]);
  return interchangeablePegs(analysis.task.rules, empty);
}

}  // namespace stackyard::hanoi
