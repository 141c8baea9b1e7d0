#pragma once

#include "core/puzzle.hpp"

namespace stackyard {

/// The whole task in words, line by line: its rules, start and goal, and a way to answer that the checker reads.
/// Different tasks have different prompts, and two spellings of one task have the same.
Texts promptFor(const Puzzle& puzzle);

}  // namespace stackyard
