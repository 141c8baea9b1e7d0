#pragma once

#include <vector>

#include "formats/transcript/template_index.hpp"

namespace stackyard::transcript {

/// The moves among the first `tokens` tokens, if the hypothesis is one. Every pair of the hypothesis's own template is
/// a move, legal or not. Other templates are taken or left as wholes, by their likeness to it and by what they do to
/// the replay.
std::vector<Row> selectRows(const Scan& scan, Replayer& replayer, const Hypothesis& hypothesis, int tokens);

}  // namespace stackyard::transcript
