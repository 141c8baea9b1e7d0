#pragma once

#include <vector>

#include "puzzles/bay/search/premarshal/task.hpp"

namespace stackyard::bay::marshal {

/// The weights of the beam search's estimates, in moves. No bound depends on them.
struct Weights {
  // The cost of an unfixed container beyond one move: a constant, and a factor of its urgency.
  float unfixed;
  float urgentUnfixed;
  // An unfixed container on a pile of them, by its urgency against that of the pile's top, its peak and its sum.
  float coversTop;
  float belowTop;
  float aboveTop;
  float coversPeak;
  float belowPeak;
  float belowPile;
  /// An unfixed container on a fixed one, by the stack's room.
  float startsPile;
  /// For sorting: an unfixed container whose rank has no surplus. For an exact goal: one that is sure to move twice.
  float scarcity;
  /// The surplus, in stackfuls, at which that cost halves.
  float scarcityScale;
  /// The worth of a stackful of room under the highest cap, and the share that any room at all has.
  float room;
  float anyRoom;
  // Access to free slots: its weight; the discount for each covering container; its floor; the stackfuls of unfixed
  // containers at which it has half its weight; and its extra weight for urgent containers.
  float access;
  float burial;
  float leastAccess;
  float accessScale;
  float urgentAccess;
  // Deliveries: weight, discount, floor and scale as for access, and the discount for each rank that is skipped.
  float delivery;
  float deliveryBurial;
  float leastDelivery;
  float deliveryScale;
  float skip;
};

/// The weights that suit the task best.
const Weights& weightsFor(const Task& task);

/// The share of access that is left under each number of containers, from none to `most`.
std::vector<float> exposures(float burial, int most);

}  // namespace stackyard::bay::marshal
