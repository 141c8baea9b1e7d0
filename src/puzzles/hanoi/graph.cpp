#include "puzzles/hanoi/graph.hpp"

#include <algorithm>
#include <bit>

namespace stackyard::hanoi {
namespace {

PegSet reachableFrom(const Rules& rules, PegSet within, int peg) {
  PegSet reached = only(peg);
  for (PegSet open = reached; open != 0;) {
    const int next = std::countr_zero(open);
    const PegSet fresh = rules.arcs[next] & within & ~reached;
    reached |= fresh;
    open = (open | fresh) & ~only(next);
  }
  return reached;
}

bool areTwins(const Rules& rules, int first, int second) {
  const auto exchanged = [=](int peg) { return peg == first ? second : peg == second ? first : peg; };
  for (int from = 0; from < rules.pegs; ++from) {
    for (int to = 0; to < rules.pegs; ++to) {
      if (rules.allows(from, to) != rules.allows(exchanged(from), exchanged(to))) return false;
    }
  }
  return true;
}

}  // namespace

std::vector<int> pegsIn(PegSet set) {
  std::vector<int> pegs;
  for (; set != 0; set &= set - 1) pegs.push_back(std::countr_zero(set));
  return pegs;
}

std::vector<int> shortestWay(const Rules& rules, PegSet within, int from, int to) {
  if (!holds(within, from) || !holds(within, to)) return {};
  std::array<int, kMostPegs> next{};
  std::vector<int> queue{to};
  PegSet reached = only(to);
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (int peg = 0; peg < rules.pegs; ++peg) {
      if (!holds(within & ~reached, peg) || !rules.allows(peg, queue[i])) continue;
      reached |= only(peg);
      next[peg] = queue[i];
      queue.push_back(peg);
    }
  }
  if (!holds(reached, from)) return {};
  std::vector<int> way{from};
  while (way.back() != to) way.push_back(next[way.back()]);
  return way;
}

PegSet componentOf(const Rules& rules, PegSet within, int peg) {
  return reachableFrom(rules, within, peg) & reachableFrom(rules.reversed(), within, peg);
}

bool isClique(const Rules& rules, PegSet set) {
  return std::ranges::all_of(pegsIn(set), [&](int peg) { return ((rules.arcs[peg] | only(peg)) & set) == set; });
}

std::optional<int> centreOfStar(const Rules& rules, PegSet set) {
  if (std::popcount(set) != 4) return std::nullopt;
  for (const int centre : pegsIn(set)) {
    const auto isLeaf = [&](int peg) { return (rules.arcs[peg] & set) == only(centre); };
    if (std::ranges::all_of(pegsIn(set & ~only(centre)), isLeaf)) return centre;
  }
  return std::nullopt;
}

PegSet interchangeablePegs(const Rules& rules, PegSet candidates) {
  PegSet largest = 0;
  for (const int first : pegsIn(candidates)) {
    PegSet twins = 0;
    for (const int second : pegsIn(candidates)) twins |= areTwins(rules, first, second) ? only(second) : 0;
    if (std::popcount(twins) > std::popcount(largest)) largest = twins;
  }
  return largest;
}

}  // namespace stackyard::hanoi
