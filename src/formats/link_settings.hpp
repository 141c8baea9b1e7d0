#pragma once

#include <string_view>

#include "core/common_settings.hpp"
#include "core/puzzle.hpp"

/// What a link says besides its puzzle, for the page and the command line alike.
namespace stackyard {

/// What a link to the solution holds. Of `page` it takes the page's settings that differ from their defaults, the
/// search budget while there is no plan, and a `plan`, such as an attempt, in place of the solution's.
Settings linkSettings(const Puzzle& puzzle, const Solution& known, const Settings& page);

/// Adds a number of discs that was `given` at its default, since the checker would otherwise infer another.
void addChosenSize(Settings& link, const Puzzle& puzzle, const Settings& given);
/// Adds a searched plan as `best`, or as another `row`, if the link has room for it.
void addBest(Settings& link, const Puzzle& puzzle, const Solution& best, const Setting& row = setting::kBest);

/// The plan in `best` or that `row`, if any. One that doesn't reach the goal becomes a remark.
Solution readBest(const Puzzle& puzzle, const Settings& settings, Texts& remarks, const Setting& row = setting::kBest);
bool isBySolver(const Settings& settings);
/// Whether `inferred` names that setting.
bool isInferred(const Settings& settings, std::string_view name);
/// Without `inferred` and whatever it names.
Settings chosenSettings(const Settings& settings);

}  // namespace stackyard
