#pragma once

#include <optional>

#include "core/text.hpp"
#include "puzzles/hanoi/task_analysis.hpp"

namespace stackyard::hanoi {

/// Why the goal can't be reached, if the graph alone shows that.
std::optional<Text> whyUnreachable(const TaskAnalysis& analysis);

/// No plan has fewer steps. The proofs are in docs/hanoi.md. There must be no obstruction.
Count lowerBound(const TaskAnalysis& analysis);

}  // namespace stackyard::hanoi
