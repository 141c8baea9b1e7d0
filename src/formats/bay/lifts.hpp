#pragma once

#include <string_view>

#include "core/puzzle.hpp"
#include "formats/text_sink.hpp"

namespace stackyard::bay {

/// Where a container goes that leaves the bay.
inline constexpr std::string_view kShip = "ship";

bool isRetrieval(const Puzzle& puzzle);
/// All that the crane does, as CSV: the plan's relocations, and between them the departures.
void writeLifts(const Puzzle& puzzle, const Solution& solution, const TextSink& sink);

}  // namespace stackyard::bay
