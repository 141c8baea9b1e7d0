#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "puzzles/hanoi/plans/placements.hpp"
#include "puzzles/hanoi/plans/transfer.hpp"

namespace stackyard::hanoi {

/// The shortest ways between sorted positions in which a disc moves only while the smaller ones stand at a gate, by
/// dynamic programming over the number of discs. The largest disc takes a shortest way, and before each of its moves
/// the others go to the gate that makes the whole shortest. On a cycle only one of each set of rotations is solved.
class GateRoutes {
 public:
  /// Whether these pegs, which can all reach each other, have few enough gates.
  static bool suit(const Rules& rules, PegSet pegs);

  /// `start` and `goal` hold the peg of each disc, by its number.
  GateRoutes(TransferStore& store, const Rules& rules, PegSet pegs, std::span<const int> start,
             std::span<const int> goal);

  /// The start must differ from the goal.
  Part fromStartToGoal() { return route(discs_, {placements_.start(), placements_.goal()}); }
  Part tower(int discs, int from, int to) {
    return route(discs, {placements_.tower(discs, from), placements_.tower(discs, to)});
  }

 private:
  /// From one placement to another.
  using Trip = std::pair<int, int>;

  struct Level {
    /// By target, then by the largest disc's peg and the placement of the others: the gate before its next move.
    std::vector<std::vector<std::uint8_t>> choices;
    /// By placement.
    std::vector<const Layout*> layouts;
    /// The trips that are in use. A transfer is null until it is built.
    std::map<Trip, const Transfer*> transfers;
  };

  Part route(int discs, Trip whole);
  void addLevel();
  /// By the peg of the largest disc and the placement of the others. Notes the choices.
  std::vector<double> distancesTo(int discs, std::size_t index);
  [[nodiscard]] bool isSolvedFor(const Placement& target) const;
  /// Puts the trip in use. The transfer is null for one that goes nowhere.
  Part partFor(int discs, Trip trip);
  std::vector<Part> partsOf(int discs, Trip trip);
  const Transfer* build(int discs, Trip trip);

  TransferStore& store_;
  std::vector<int> pegs_;
  int discs_;
  Placements placements_;
  std::array<std::array<std::vector<int>, kMostPegs>, kMostPegs> ways_;
  /// By the number of discs.
  std::vector<Level> levels_{{.layouts = {nullptr}}};
  /// Between the placements of the last level, by target and then source, in units of `oneMove_`.
  std::vector<double> distances_{0};
  double oneMove_ = 1;
};

}  // namespace stackyard::hanoi
