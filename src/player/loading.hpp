#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/puzzle.hpp"

namespace stackyard {

/// Settings that have passed every check, sorted into their parts.
struct Loaded {
  std::shared_ptr<const Puzzle> puzzle;
  /// Without `step`; for an experiment, with the `seed` that orders it.
  Settings page;
  std::optional<Count> step;
  std::optional<std::vector<Step>> steps;
  /// Sentences on what was ignored or missing.
  Texts remarks;
};

/// Throws an InputError, also for what is past the page's own limits.
Loaded loadSettings(const Settings& settings);

/// Throws an InputError if the puzzle can't be used in that `mode`.
void checkMode(const Puzzle& puzzle, std::string_view mode);

/// Whether the setting belongs to the page rather than to the puzzle that it shows.
bool isPageSetting(std::string_view name);

/// Whether the `panels` setting lets this part be shown.
bool isOnOffer(const Settings& page, std::string_view group);

/// Those page settings that are good and would suit any puzzle.
Settings portablePageSettings(const Settings& settings);

}  // namespace stackyard
