#pragma once

#include "puzzles/bay/search/retrieve/yard.hpp"

namespace stackyard::bay::retrieval {

/// Empties a bay that can be emptied, by rules of thumb, and appends the relocations to `plan`.
void emptyGreedily(Yard& yard, Bay bay, Shifts& plan);

}  // namespace stackyard::bay::retrieval
