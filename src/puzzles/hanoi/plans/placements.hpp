#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/hanoi/rules.hpp"

namespace stackyard::hanoi {

/// With more discs than this, time and memory allow only the gates that matter most.
inline constexpr int kMostDiscsInDetail = 40;

/// Each peg's successor, if these pegs, which can all reach each other, form a one-way cycle; otherwise empty.
std::vector<int> cycleOf(const Rules& rules, PegSet pegs);

/// Where discs 1 to k stand, for some k: the peg of disc k, and a placement of the smaller discs.
struct Placement {
  std::uint8_t peg = 0;
  /// Its index among the placements of k − 1 discs.
  std::uint8_t rest = 0;
  /// On a one-way cycle, the index of the same placement one peg further on.
  std::uint8_t turned = 0;
  /// The discs above the tallest tower of small discs that it contains.
  int aboveTower = 0;
  /// Bit i is set if discs k − i and k − i − 1 share a peg.
  std::uint8_t repeats = 0;
  PegSet pegs = 0;
  /// Whether larger discs may move while the smaller ones stand so. Otherwise it is only part of the start or the goal.
  bool isGate = false;
};

/// For each number of discs, the few placements that a plan is pieced together from: gates, in which the discs keep to
/// two pegs so that a larger one can pass, and those of the start and the goal. docs/hanoi.md says which are gates.
class Placements {
 public:
  /// `start` and `goal` hold the peg of each disc, by its number. The `pegs` must all be able to reach each other.
  Placements(const Rules& rules, PegSet pegs, std::span<const int> start, std::span<const int> goal);

  [[nodiscard]] const std::vector<Placement>& of(int discs) const { return levels_[discs]; }
  [[nodiscard]] int tower(int discs, int peg) const;
  /// Indices among the placements of all the discs.
  [[nodiscard]] int start() const { return ends_[0]; }
  [[nodiscard]] int goal() const { return ends_[1]; }
  /// On a one-way cycle, each peg's successor; otherwise empty.
  [[nodiscard]] const std::vector<int>& cycle() const { return cycle_; }

 private:
  void addLevel(int startPeg, int goalPeg);
  [[nodiscard]] Placement extended(int rest, int peg) const;
  [[nodiscard]] bool isGate(const Placement& placement) const;

  const Rules& rules_;
  PegSet pegs_;
  std::vector<int> cycle_;
  /// By a tower's height, whether a gate may have larger discs beside it.
  std::vector<bool> isSplit_;
  std::vector<std::vector<Placement>> levels_{{{.isGate = true}}};
  std::array<int, 2> ends_{};
};

}  // namespace stackyard::hanoi
