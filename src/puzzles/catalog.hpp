#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "core/puzzle.hpp"

namespace stackyard {

std::span<const Family* const> families();

/// The row for `puzzle`, whose choices are the families.
const Setting& puzzleSetting();
/// The whole settings table, each row once. Two families may each have a row of the same name.
std::span<const Setting* const> allSettings();
/// The family's own row if it has one, or else any of that name. Null for an unknown name.
const Setting* findSetting(std::string_view name, const Family* family = nullptr);

/// Checks every known setting and opens the puzzle that they describe. Throws an InputError.
std::shared_ptr<const Puzzle> openPuzzle(const Settings& settings);
/// A sentence for each setting that `openPuzzle` passed over, being unknown or another family's.
Texts ignoredSettings(const Puzzle& puzzle, const Settings& settings);

/// `puzzle.settings()`, led by `puzzle` unless that is the default.
Settings settingsOf(const Puzzle& puzzle);
/// With `puzzle`, `start`, `goal` and the rules, but without `seed` or the settings that only shape a random task.
Settings speltOut(const Puzzle& puzzle);

}  // namespace stackyard
