#pragma once

#include "ui/ui.hpp"

namespace stackyard::ui {

/// Cards with pictures, in as many columns as fit the canvas's next rows.
void drawPictureCards(Ui& ui, Canvas& canvas, const Controls& cards);

}  // namespace stackyard::ui
