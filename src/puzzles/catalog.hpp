#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzle.hpp"

namespace stackyard {

std::span<const Family* const> families();

/// The row for `puzzle`, whose choices are the families.
const Setting& puzzleSetting();
/// The whole settings table, each name once.
std::span<const Setting* const> allSettings();
/// Null for an unknown name.
const Setting* findSetting(std::string_view name);

/// Checks every known setting and opens the puzzle that they describe. Throws an InputError.
std::shared_ptr<const Puzzle> openPuzzle(const Settings& settings);
/// A sentence for each setting that `openPuzzle` passed over, being unknown or another family's.
std::vector<std::string> ignoredSettings(const Puzzle& puzzle, const Settings& settings);

/// `puzzle.settings()`, led by `puzzle` unless that is the default.
Settings settingsOf(const Puzzle& puzzle);

}  // namespace stackyard
