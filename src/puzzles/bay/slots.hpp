#pragma once

#include <string>

#include "puzzles/bay/bay_puzzle.hpp"

/// Places as a person knows them. Files and keys use the stacks' letters instead.
namespace stackyard::bay {

/// The user's label; or else in a block its bay and row, as in "3-7"; or else its letter.
std::string stackTitle(const BayPuzzle& puzzle, int stack);
/// The container's id, or else its priority.
std::string containerTitle(const BayPuzzle& puzzle, Item container);
/// The stack's title and the tier, which counts from 1, written as `tiercode` says: "A-12-03-2".
std::string slotCode(const BayPuzzle& puzzle, int stack, int tier);

}  // namespace stackyard::bay
