#pragma once

#include "puzzles/bay/search/retrieve/stack_store.hpp"

namespace stackyard::bay::retrieval {

/// Empties a bay that can be emptied, by rules of thumb, and appends the relocations to `plan`.
void emptyGreedily(StackStore& store, BayView bay, Relocations& plan);

}  // namespace stackyard::bay::retrieval
