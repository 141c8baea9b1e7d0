#pragma once

#include <string>
#include <vector>

#include "command.hpp"

namespace stackyard::cli {

/// `words` follow the program's name. Any failure is told on standard error.
Exit run(std::vector<std::string> words);

}  // namespace stackyard::cli
