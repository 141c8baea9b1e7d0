#pragma once

#include <optional>

#include "core/puzzle.hpp"
#include "formats/text_sink.hpp"

namespace stackyard {

/// Every position that can be reached from the start, and the legal steps between them, for Graphviz.
/// Throws an InputError, before writing anything, for a graph that is too large or takes more than `seconds` to find.
void writeStateGraphDot(const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                        std::optional<double> seconds);

}  // namespace stackyard
