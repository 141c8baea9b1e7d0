#pragma once

#include "core/count.hpp"

/// The lengths of the tower plans, by formula. Each is 0 for no discs.
namespace stackyard::hanoi {

/// 2^n − 1
Count classicLength(int discs);
/// n(n − 1) + 1
constexpr int relaxedLength(int discs) { return discs == 0 ? 0 : discs * (discs - 1) + 1; }
/// On three pegs.
Count bottleneckLength(int discs, int tolerance);
/// Steps on three pegs: 1, 3, 5, 7, 11, 15, 23, …
Count simultaneousLength(int discs);
/// Steps on three pegs: 2^(n − 1)
Count batchLength(int discs);

/// From leaf to leaf of a star of four pegs: 2, 6, 12, 20, 32, …
Count starLength(int discs);

Count frameStewartLength(int discs, int pegs);
/// How many of at least two discs the Frame–Stewart plan parks on the first spare peg, using all the pegs,
/// while the larger ones cross without that peg. On three pegs it is all but one, which gives the classic plan.
int frameStewartSplit(int discs, int pegs);

}  // namespace stackyard::hanoi
