#pragma once

#include <string>

#include "stage/stage.hpp"

namespace stackyard::svg {

/// A page of HTML to print: the task with lines to write on, and then perhaps the key on a sheet of its own.
/// For the key, the player is made to watch its best plan.
std::string worksheet(Stage& stage, bool withKey);

}  // namespace stackyard::svg
