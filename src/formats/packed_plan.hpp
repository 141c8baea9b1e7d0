#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/plan.hpp"
#include "core/puzzle.hpp"

namespace stackyard {

/// The value of the `plan` setting. The steps begin at the puzzle's start; they needn't be legal or reach the goal.
std::string packPlan(const Puzzle& puzzle, const StepBlock& steps);
std::string packPlan(const Puzzle& puzzle, std::span<const Step> steps);

struct UnpackedPlan {
  /// The steps that arrived whole. The simulator has yet to judge them.
  std::vector<Step> steps;
  /// How many were sent; where the cut fell inside that very number, only how many at least.
  std::size_t declared = 0;

  [[nodiscard]] bool cutOff() const { return steps.size() < declared; }
};

/// Throws an InputError for text that is neither a packed plan nor the beginning of one.
UnpackedPlan unpackPlan(const Puzzle& puzzle, std::string_view text);

/// "The link was cut off: …", or nothing for a whole plan.
Text cutOffRemark(const Puzzle& puzzle, const UnpackedPlan& plan);

/// The value of the `wasted` setting, for marks on steps from 1 to `steps`. Its length doesn't betray them.
std::string packMarks(const std::set<Count>& marks, std::size_t steps);
/// Throws an InputError for any other text.
std::set<Count> unpackMarks(std::string_view text);

}  // namespace stackyard
