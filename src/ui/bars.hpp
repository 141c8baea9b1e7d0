#pragma once

#include "ui/ui.hpp"

/// The strips above and below the stage. Each cuts its own place from `rest`.
namespace stackyard::ui {

void drawHeader(Ui& ui, Rect& rest, const Page& page);
/// The page's bar, with its gauge or headline in the middle.
void drawFooter(Ui& ui, Rect& rest, const Page& page);

}  // namespace stackyard::ui
