#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/puzzle.hpp"
#include "puzzles/hanoi/rules.hpp"

namespace stackyard::hanoi {

/// Applies the step and fills in its discs and source pegs, or refuses and leaves the position as it was.
std::optional<Refusal> applyStep(const Rules& rules, Position& position, std::span<Move> step);

/// One step for each position that is a step away, those of fewer moves first.
std::vector<Step> listSteps(const Rules& rules, const Position& position, std::size_t most);

}  // namespace stackyard::hanoi
