#pragma once

#include <span>
#include <vector>

#include "formats/transcript/rows.hpp"

namespace stackyard::transcript {

/// Whether each row's move belongs to the same parallel step as the one before.
std::vector<bool> findParallelMoves(const Scan& scan, std::span<const Row> rows);

}  // namespace stackyard::transcript
