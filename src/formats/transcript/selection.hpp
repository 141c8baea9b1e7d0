#pragma once

#include <vector>

#include "formats/transcript/census.hpp"

namespace stackyard::transcript {

/// The moves among the first `slots` slots, if the seed is one. Every site of the seed's own template is a move, legal
/// or not. Other templates are taken or left as wholes, by their likeness to it and by what they do to the replay.
std::vector<Row> selectRows(const Scan& scan, Testbed& testbed, const Seed& seed, int slots);

}  // namespace stackyard::transcript
