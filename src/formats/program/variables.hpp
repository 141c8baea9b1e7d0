#pragma once

#include <string>

#include "core/puzzle.hpp"

namespace stackyard::program {

/// The variables in which a program finds its task, as a JSON object. docs/code.md lists them.
std::string variablesFor(const Puzzle& puzzle);

}  // namespace stackyard::program
