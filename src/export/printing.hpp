#pragma once

#include <string>
#include <vector>

#include "stage/stage.hpp"

namespace stackyard::svg {

/// What the page prints: the stage, and then the open tab's figure if it has one. A browser doesn't wait for a job
/// before it prints, so these are drawn in the viewer.
std::vector<std::string> figuresToPrint(Stage& stage);

}  // namespace stackyard::svg
