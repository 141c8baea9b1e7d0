#pragma once

#include <cstdint>
#include <optional>

#include "puzzles/pile/search/model.hpp"
#include "search/job.hpp"

namespace stackyard::pile {

enum class Objective : std::uint8_t { fewPlaces, fewSteps };

/// A good plan within `places`, by keeping the `width` best states for each number of elements removed.
/// Nothing if all of them get stuck or the job stops.
std::optional<Schedule> beamSearch(Model& model, Job& job, Objective objective, int places, std::size_t width);

/// The widest beam that fits into the memory that the exact search leaves.
std::size_t widestBeam(const Model& model, const Job& job);

}  // namespace stackyard::pile
