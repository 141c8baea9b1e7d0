#pragma once

#include "interface/control.hpp"
#include "scenes/geometry.hpp"
#include "scenes/palette.hpp"

namespace stackyard::ui {

/// About 16 pixels across.
void drawIcon(Icon icon, Point centre, Colour colour);

}  // namespace stackyard::ui
