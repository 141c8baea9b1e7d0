#pragma once

#include <optional>

#include "formats/check/check.hpp"

namespace stackyard {

/// The closest puzzle that the list solves: with a looser rule, or for a tower another size, start or goal peg.
std::optional<Neighbour> findNeighbour(const Puzzle& puzzle, const MoveList& list);

}  // namespace stackyard
