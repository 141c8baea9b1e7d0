#pragma once

#include "ui/ui.hpp"

namespace stackyard::ui {

/// The keys that work while the stage has the focus.
void handleShortcuts(Ui& ui, Page& page);

}  // namespace stackyard::ui
