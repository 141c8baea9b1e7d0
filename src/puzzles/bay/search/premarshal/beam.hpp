#pragma once

#include <cstddef>
#include <optional>

#include "puzzles/bay/search/premarshal/task.hpp"
#include "puzzles/bay/search/premarshal/weights.hpp"

namespace stackyard {
class Job;
}

namespace stackyard::bay::marshal {

/// Searches move by move, keeping the `width` states of the lowest estimate. Gives a plan of at most `most` moves, if
/// it finds one before the job is over. The task must have a plan, and three stacks.
std::optional<Relocations> beamSearch(const Task& task, const Weights& weights, int width, int most, Job& job);

/// The greatest width at which a search for `most` moves fits in `bytes`.
int widestBeam(const Task& task, int most, std::size_t bytes);

}  // namespace stackyard::bay::marshal
