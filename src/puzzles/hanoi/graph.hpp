#pragma once

#include <optional>
#include <vector>

#include "puzzles/hanoi/rules.hpp"

namespace stackyard::hanoi {

/// In ascending order.
std::vector<int> pegsIn(PegSet set);

/// The pegs that a disc passes, both ends included, if it keeps to the pegs `within`. Empty if there is no way.
std::vector<int> shortestWay(const Rules& rules, PegSet within, int from, int to);

/// The pegs that a disc can reach from `peg` and come back from, if it keeps to the pegs `within`.
PegSet componentOf(const Rules& rules, PegSet within, int peg);

/// Whether every move between two of these pegs is allowed.
bool isClique(const Rules& rules, PegSet set);

/// If these are four pegs, and every move between them is to or from one, then that one.
std::optional<int> centreOfStar(const Rules& rules, PegSet set);

/// The largest set of the `candidates` in which any two pegs can be exchanged without changing the graph.
PegSet interchangeablePegs(const Rules& rules, PegSet candidates);

}  // namespace stackyard::hanoi
