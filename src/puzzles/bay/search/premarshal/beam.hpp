#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "puzzles/bay/search/premarshal/state.hpp"
#include "puzzles/bay/search/premarshal/weights.hpp"
#include "puzzles/bay/search/shortlist.hpp"

namespace stackyard {
class Job;
}

namespace stackyard::bay::marshal {

/// What a move from a state costs beyond one move, after a move to the stack `last` or kUnstated.
using Surcharge = std::function<float(const State& state, int last, Proposal proposal)>;

/// Searches move by move, keeping the `width` states of the lowest estimate. Gives a plan of at most `most` moves, if
/// it finds one before the job is over. The task must have a plan, and three stacks. Any surcharges count towards the
/// estimate.
std::optional<Relocations> beamSearch(const Task& task, const Weights& weights, int width, int most, Job& job,
                                      const Surcharge& surcharge = {});

/// The greatest width at which a search for `most` moves fits in `bytes`.
int widestBeam(const Task& task, int most, std::size_t bytes);

}  // namespace stackyard::bay::marshal
