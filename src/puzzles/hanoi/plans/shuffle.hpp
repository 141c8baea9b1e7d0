#pragma once

#include <algorithm>
#include <cmath>

#include "core/position.hpp"

/// The first phase of the relaxed plan. In round r, disc r goes to an empty peg and the r − 1 earlier discs are poured
/// on top of it.
namespace stackyard::hanoi {

/// A move of the shuffle: the one that brings the pile of its round to more than `height` discs.
struct Place {
  int round;
  int height;
};

/// The moves in that many rounds.
constexpr int movesInRounds(int rounds) { return rounds * (rounds + 1) / 2; }

inline Place placeOf(int index) {
  const int round = static_cast<int>((1 + std::sqrt(1 + 8.0 * index)) / 2);
  return {.round = round, .height = index - movesInRounds(round - 1)};
}

/// The pile of round 6 reads 6,4,2,1,3,5 from the bottom.
constexpr Item discAt(int round, int height) { return std::max(round - 2 * height, 2 * height - round + 1); }

}  // namespace stackyard::hanoi
