#pragma once

#include <cstddef>
#include <cstdint>

#include "player/player.hpp"

namespace stackyard {

/// What a link to this very moment holds, with the plan as it stands. A list far too long for one is an InputError.
Settings settingsToShare(const Player& player);

/// The same for the address bar, with all that a search needs to go on. It leaves out steps that would make
/// the fragment longer than `longest`.
Settings settingsToResume(const Player& player, std::size_t longest = SIZE_MAX);

/// What lets another player draw this very timeline, however long, and keep the same secrets.
Settings settingsToDraw(const Player& player);

/// The task, unless a list's fault is that it needs more of an open resource than the rules on screen allow.
const Puzzle& taskToShare(const Player& player);

}  // namespace stackyard
