#pragma once

#include "player/player.hpp"
#include "scenes/picture.hpp"

/// Figures for a file or for paper: whole, finished at once and at their natural size.
/// Each throws an InputError that says why where there is no such figure.
namespace stackyard::figures {

void drawGraphStill(Picture& picture, const Player& player);
void drawCallTreeStill(Picture& picture, const Player& player);

}  // namespace stackyard::figures
