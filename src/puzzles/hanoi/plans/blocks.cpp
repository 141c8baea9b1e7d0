#include "puzzles/hanoi/plans/blocks.hpp"

#include <algorithm>

#include "puzzles/hanoi/lengths.hpp"

namespace stackyard::hanoi {

Blocks::Blocks(TransferStore& store, int tolerance, int mostDiscs, int pegs)
    : store_(store), tolerance_(tolerance), pegs_(pegs) {
  // Only on three pegs is the recursion as deep as the tower is high. Built from below, it stays shallow.
  for (int discs = 1; discs < mostDiscs && pegs == 3; ++discs) transfer(discs, tolerance, pegs, false);
}

const Transfer* Blocks::transfer(int discs, int lowest, int pegs, bool turned) {
  const bool oneBlock = discs <= lowest;
  const auto [entry, isNew] = known_.try_emplace({discs, std::min(discs, lowest), oneBlock ? 2 : pegs, turned ? 1 : 0});
  if (isNew) entry->second = oneBlock ? buildPour(discs, turned) : buildTower(discs, lowest, pegs, turned);
  return entry->second;
}

/// In two halves, so that pours of all sizes share their moves.
const Transfer* Blocks::buildPour(int discs, bool turned) {
  if (discs == 1) return store_.walk({0, 1});
  const int upper = discs / 2;
  const int lower = discs - upper;
  return store_.composed({.discs = discs, .flipped = discs},
                         {{.transfer = pour(upper, turned), .offset = turned ? lower : 0},
                          {.transfer = pour(lower, turned), .offset = turned ? 0 : upper}});
}

const Transfer* Blocks::buildTower(int discs, int lowest, int pegs, bool turned) {
  const int blocks = 1 + (discs - lowest + tolerance_ - 1) / tolerance_;
  const int crossing = lowest + (blocks - frameStewartSplit(blocks, pegs) - 1) * tolerance_;
  const int parked = discs - crossing;
  const PegSet all = firstPegs(pegs);
  return store_.composed({.discs = discs, .flipped = lowest},
                         {{.transfer = transfer(parked, tolerance_, pegs, false), .pegs = mapPegs({0, 2}, all)},
                          {.transfer = transfer(crossing, lowest, pegs - 1, turned),
                           .pegs = mapPegs({0, 1}, all & ~only(2)),
                           .offset = parked},
                          {.transfer = transfer(parked, tolerance_, pegs, true), .pegs = mapPegs({2, 1}, all)}});
}

}  // namespace stackyard::hanoi
