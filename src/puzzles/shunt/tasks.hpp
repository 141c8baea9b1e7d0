#pragma once

#include <cstdint>
#include <string_view>

#include "core/settings.hpp"
#include "puzzles/shunt/yard.hpp"

namespace stackyard::shunt {

/// A yard that has only its tracks. Throws an InputError.
Yard readTracks(const Settings& given);
Settings trackSettings(const Yard& yard);
/// The tracks, the start and the goal.
Settings spellOut(const Yard& yard, const Position& start);

// Each takes a yard that has only its tracks, gives it wagons and a goal, and returns the start, or throws an
// InputError.

Position readTask(Yard& yard, std::string_view start, std::string_view goal);

/// A train to be made up in the first siding. The task is always solvable.
Position randomTask(Yard& yard, int wagons, std::uint64_t seed);

/// As many wagons as leave room to bring any of them into the headshunt and past the others.
int usualWagons(const Yard& yard);

}  // namespace stackyard::shunt
