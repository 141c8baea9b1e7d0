#include "puzzles/hanoi/lengths.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace stackyard::hanoi {
namespace {

/// How many discs a Frame–Stewart plan can hold in which none moves more than 2^level times:
/// the binomial coefficient of level + pegs − 2 over pegs − 2.
int discsUpToLevel(int level, int pegs) {
  if (level < 0) return 0;
  std::int64_t discs = 1;
  for (int i = 1; i <= pegs - 2; ++i) discs = discs * (level + i) / i;
  return static_cast<int>(discs);
}

}  // namespace

Count classicLength(int discs) { return (Count(1) << discs) - 1; }

Count bottleneckLength(int discs, int tolerance) {
  if (discs == 0) return 0;
  const int fullBlocks = (discs - 1) / tolerance;
  const int rest = (discs - 1) % tolerance;
  return 2 * (classicLength(fullBlocks) * tolerance + (Count(rest) << fullBlocks)) + 1;
}

Count simultaneousLength(int discs) {
  if (discs <= 1) return discs;
  return (Count(discs % 2 == 0 ? 2 : 3) << (discs / 2)) - 1;
}

Count batchLength(int discs) { return (Count(1) << discs) >> 1; }

Count starLength(int discs) {
  // Twice the sum of the smallest numbers of the form 2^i 3^j.
  std::vector<Count> smooth{1};
  Count sum;
  for (int disc = 0, doubled = 0, tripled = 0; disc < discs; ++disc) {
    sum += smooth[disc];
    smooth.push_back(std::min(2 * smooth[doubled], 3 * smooth[tripled]));
    if (smooth.back() == 2 * smooth[doubled]) ++doubled;
    if (smooth.back() == 3 * smooth[tripled]) ++tripled;
  }
  return 2 * sum;
}

Count frameStewartLength(int discs, int pegs) {
  if (pegs == 3) return classicLength(discs);
  Count moves;
  for (int level = 0, counted = 0; counted < discs; ++level) {
    const int upToLevel = std::min(discs, discsUpToLevel(level, pegs));
    moves += Count(upToLevel - counted) << level;
    counted = upToLevel;
  }
  return moves;
}

int frameStewartSplit(int discs, int pegs) {
  if (pegs == 3) return discs - 1;
  int fullLevel = 0;
  while (discsUpToLevel(fullLevel + 1, pegs) < discs) ++fullLevel;
  return std::min(discsUpToLevel(fullLevel, pegs), discs - discsUpToLevel(fullLevel, pegs - 1));
}

}  // namespace stackyard::hanoi
