#pragma once

#include <optional>
#include <vector>

#include "core/position.hpp"
#include "puzzles/bay/search/relocation.hpp"

namespace stackyard::bay {
class Retrieve;
}

namespace stackyard::bay::retrieval {

/// A plan's relocations and departures, each with its container. Departures have no `to`.
using History = std::vector<Move>;

inline bool isDeparture(const Move& event) { return event.to == kUnstated; }

/// The history of these relocations, each given by its stack or its container. A container may now leave sooner than
/// planned, and then its later moves lapse. Nothing if the restriction forbids a move.
std::optional<History> play(const Retrieve& puzzle, const History& moves);
/// For a legal plan.
History historyOf(const Retrieve& puzzle, const Relocations& plan);
Relocations relocationsIn(const History& history);

}  // namespace stackyard::bay::retrieval
