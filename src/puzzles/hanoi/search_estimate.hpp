#pragma once

#include "puzzles/hanoi/task_analysis.hpp"

namespace stackyard::hanoi {

/// Whether a search would take far more than the default budget to prove a plan shortest.
bool isBeyondSearch(const TaskAnalysis& analysis);

/// The pegs that a search may permute: they are interchangeable in the graph, and hold no active disc at the start or
/// in the goal.
PegSet symmetricPegs(const TaskAnalysis& analysis);

}  // namespace stackyard::hanoi
