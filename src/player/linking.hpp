#pragma once

#include "player/player.hpp"

namespace stackyard {

/// What a link to this very moment holds, with the plan as it stands. A list far too long for one is an InputError.
Settings settingsToShare(const Player& player);

/// The same for the address bar. It leaves out such a list, and a plan that the search may yet better.
Settings settingsToResume(const Player& player);

}  // namespace stackyard
