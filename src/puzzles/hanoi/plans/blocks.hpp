#pragma once

#include <array>
#include <map>

#include "puzzles/hanoi/plans/transfer.hpp"

namespace stackyard::hanoi {

/// Under the bottleneck rule a block of `tolerance` consecutive discs can be poured from peg to peg, so the
/// Frame–Stewart plan can move blocks as if they were discs. Pouring turns a block over, but each is poured an even
/// number of times, except the lowest, which is the largest disc alone. Every transfer goes from peg 0 to peg 1.
class Blocks {
 public:
  /// On pegs that are all joined to each other.
  Blocks(TransferStore& store, int tolerance, int mostDiscs, int pegs);

  /// A sorted tower of discs 1 to `discs`.
  const Transfer* tower(int discs) { return transfer(discs, 1, pegs_, false); }
  /// That many discs one by one, the smallest first unless they are `turned`.
  const Transfer* pour(int discs, bool turned = false) { return transfer(discs, discs, 2, turned); }

 private:
  /// The lowest block has up to `lowest` discs, and may begin `turned`; the others are counted off from there.
  const Transfer* transfer(int discs, int lowest, int pegs, bool turned);
  const Transfer* buildPour(int discs, bool turned);
  const Transfer* buildTower(int discs, int lowest, int pegs, bool turned);

  TransferStore& store_;
  int tolerance_;
  int pegs_;
  std::map<std::array<int, 4>, const Transfer*> known_;
};

}  // namespace stackyard::hanoi
