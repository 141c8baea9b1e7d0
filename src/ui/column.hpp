#pragma once

#include <cmath>
#include <span>

#include "ui/ui.hpp"

namespace stackyard::ui {

/// Draws the blocks in a column that scrolls. `id` keeps its place apart from other columns'.
void drawBlocks(Ui& ui, const std::string& id, const Rect& box, std::span<const Block> blocks,
                double mostWidth = HUGE_VAL);

}  // namespace stackyard::ui
