#include "puzzles/hanoi/plans/placements.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/ranges.hpp"
#include "puzzles/hanoi/graph.hpp"

namespace stackyard::hanoi {
namespace {

/// Where neighbouring discs share a peg in the gates of shortest plans on a cycle of four, the most useful first.
constexpr std::array<std::uint8_t, 12> kRepeats{0b0,    0b1,    0b10,    0b100,   0b101,   0b1000,
                                                0b1010, 0b1001, 0b10000, 0b10100, 0b10001, 0b100000};

/// Longer cycles have more gates for each kind. On four pegs, doing without the last four costs 0.2%.
std::size_t kindsOfRepeats(int discs, int pegs) {
  if (discs <= kMostDiscsInDetail) return pegs == 4 ? kRepeats.size() : 5;
  return pegs == 4 ? 8 : 1;
}

int roundedRoot(double square) { return static_cast<int>(std::lround(std::sqrt(square))); }

}  // namespace

std::vector<int> cycleOf(const Rules& rules, PegSet pegs) {
  std::vector<int> next(kMostPegs);
  for (int peg = 0; peg < kMostPegs; ++peg) {
    if (holds(pegs, peg) && !std::has_single_bit(rules.arcs[peg] & pegs)) return {};
    next[peg] = holds(pegs, peg) ? std::countr_zero(rules.arcs[peg] & pegs) : peg;
  }
  return next;
}

Placements::Placements(const Rules& rules, PegSet pegs, std::span<const int> start, std::span<const int> goal)
    : rules_(rules), pegs_(pegs), cycle_(cycleOf(rules, pegs)), isSplit_(start.size()) {
  const int discs = static_cast<int>(start.size()) - 1;
  // The best number of discs to cross beside a parked tower is about the root of this times its height.
  const double spacing = centreOfStar(rules, pegs) ? 1.26 : 2;
  for (int height = discs; height > 0; height -= height > kMostDiscsInDetail ? roundedRoot(spacing * height) : 1)
    isSplit_[height] = true;
  for (Item disc = 1; disc <= discs; ++disc) addLevel(start[disc], goal[disc]);
}

int Placements::tower(int discs, int peg) const {
  const auto isIt = [peg](const Placement& placement) { return placement.pegs == only(peg); };
  return static_cast<int>(std::ranges::find_if(levels_[discs], isIt) - levels_[discs].begin());
}

void Placements::addLevel(int startPeg, int goalPeg) {
  const std::vector<Placement>& below = levels_.back();
  std::vector<Placement> level;
  std::vector<std::array<int, kMostPegs>> indices(below.size());
  const auto add = [&](int rest, int peg) {
    int& index = indices[rest][peg];
    if (index == 0) {
      level.push_back(extended(rest, peg));
      index = static_cast<int>(level.size());
    }
    return index - 1;
  };
  for (int rest = 0; rest < std::ssize(below); ++rest) {
    for (int peg = 0; peg < rules_.pegs && below[rest].isGate; ++peg) {
      if (holds(pegs_, peg) && extended(rest, peg).isGate) add(rest, peg);
    }
  }
  ends_ = {add(ends_[0], startPeg), add(ends_[1], goalPeg)};
  for (std::size_t index = 0; index < level.size() && !cycle_.empty(); ++index) {
    const int turned = add(below[level[index].rest].turned, cycle_[level[index].peg]);
    level[index].turned = static_cast<std::uint8_t>(turned);
  }
  levels_.push_back(std::move(level));
}

Placement Placements::extended(int rest, int peg) const {
  const Placement& below = levels_.back()[rest];
  const int repeats = below.repeats << 1 | (below.pegs != 0 && below.peg == peg ? 1 : 0);
  Placement placement{.peg = static_cast<std::uint8_t>(peg),
                      .rest = static_cast<std::uint8_t>(rest),
                      .repeats = static_cast<std::uint8_t>(repeats),
                      .pegs = below.pegs | only(peg)};
  placement.aboveTower = std::has_single_bit(placement.pegs) ? 0 : below.aboveTower + 1;
  placement.isGate = below.isGate && isGate(placement);
  return placement;
}

bool Placements::isGate(const Placement& placement) const {
  if (placement.aboveTower == 0) return true;
  if (std::popcount(placement.pegs) > 2) return false;
  const PegSet free = pegs_ & ~placement.pegs;
  bool passes = false;
  for (int peg = 0; peg < rules_.pegs; ++peg) passes = passes || (holds(free, peg) && (rules_.arcs[peg] & free) != 0);
  if (!passes) return false;

  const int discs = static_cast<int>(levels_.size());
  if (!cycle_.empty()) {
    const int first = std::countr_zero(placement.pegs);
    const int second = std::bit_width(placement.pegs) - 1;
    if (cycle_[first] != second && cycle_[second] != first) return false;
    return contains(std::span(kRepeats).first(kindsOfRepeats(discs, std::popcount(pegs_))), placement.repeats);
  }
  const bool twoTowers = placement.aboveTower == 1 || (placement.repeats & 1) != 0;
  return twoTowers && isSplit_[discs - placement.aboveTower] && placement.aboveTower <= roundedRoot(2 * discs) + 1;
}

}  // namespace stackyard::hanoi
