#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/setting.hpp"

/// The settings table, put into words.
namespace stackyard::cli {

/// The setting's help, what it accepts, and its default.
Text helpFor(const Setting& setting);
/// "all", "search", "the page", or the puzzles that have the setting.
Text scopeOf(const Setting& setting);
/// The row that `name` is most likely a slip for, or null if none comes close.
const Setting* closestSetting(std::string_view name, std::span<const Setting* const> rows);
/// The whole table in Markdown.
std::string settingsReference();

}  // namespace stackyard::cli
