#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/puzzle.hpp"
#include "player/attempt.hpp"

namespace stackyard {

/// Settings that have passed every check, sorted into their parts.
struct Loaded {
  std::shared_ptr<const Puzzle> puzzle;
  /// The task's settings as they were given, those at their defaults included.
  Settings given;
  /// Without `step`; for an experiment, with the `seed` that orders it.
  Settings page;
  std::optional<Count> step;
  /// An attempt, or a list to review.
  std::optional<std::vector<Step>> steps;
  bool bySolver = false;
  AttemptRecord record;
  /// The solver's plan that was being watched, and the best that had been found. Either may have no plan.
  Solution watched;
  Solution best;
  /// Sentences on what was ignored or missing.
  Texts remarks;
};

/// Throws an InputError, also for what is past the page's own limits.
Loaded loadSettings(const Settings& settings);

/// Whether the setting belongs to the page rather than to the puzzle that it shows.
bool isPageSetting(std::string_view name);

/// Whether the `panels` setting lets this part be shown.
bool isOnOffer(const Settings& page, std::string_view group);

/// Whether the settings ask for this tab to be the open one.
bool opensOn(const Settings& page, std::string_view tab);

/// Those page settings that are good and would suit any puzzle.
Settings portablePageSettings(const Settings& settings);

}  // namespace stackyard
