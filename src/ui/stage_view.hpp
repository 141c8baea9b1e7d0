#pragma once

#include "ui/ui.hpp"

namespace stackyard::ui {

/// The picture, with the caption, the task, the standing and any notice above it and the running commentary below.
/// A bare figure leaves the standing out, and a click plays or pauses it.
void drawStage(Ui& ui, Rect area, const Page& page);

}  // namespace stackyard::ui
