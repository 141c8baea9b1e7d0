#pragma once

#include <optional>
#include <string_view>

#include "core/puzzle.hpp"
#include "formats/json.hpp"
#include "formats/text_sink.hpp"

namespace stackyard::bay {

/// Where a container goes that leaves the bay.
inline constexpr std::string_view kShip = "ship";

bool isRetrieval(const Puzzle& puzzle);
/// All that the crane does, as CSV: the plan's relocations, and between them the departures.
void writeLifts(const Puzzle& puzzle, const Solution& solution, const TextSink& sink);
/// The same for a puzzle with a crane, as a listing: only the plan's steps have numbers. It has `count` steps from
/// index `first` on, each with the departures that follow it.
void writeTimedLifts(const Puzzle& puzzle, const Plan* plan, int first, int count, const TextSink& sink);
/// Adds what a crane tells about the plan, if the puzzle has one. `bound` is a solution's `timeBound`.
void addCraneTime(JsonObject& object, const Puzzle& puzzle, const Plan* plan, const std::optional<Cost>& bound);

}  // namespace stackyard::bay
