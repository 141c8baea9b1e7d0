#pragma once

#include <functional>
#include <source_location>
#include <string_view>

#include "core/puzzle.hpp"
#include "search/budget.hpp"

/// What the fuzzers share. Each `*_fuzz.cpp` is one program, and any exception that leaves its `fuzz` is a finding.
namespace stackyard::fuzzing {

void fuzz(std::string_view input);

/// Enough for the smallest tasks, so that solved and unsolved ones both turn up.
inline constexpr Budget kBudget{.work = 300};

/// Aborts unless the property holds.
void require(bool property, std::string_view detail = {}, std::source_location place = std::source_location::current());
void requireEqual(std::string_view first, std::string_view second,
                  std::source_location place = std::source_location::current());

bool isUtf8(std::string_view text);

/// Whether `action` took its input. If it throws an InputError instead, the message must be fit to show.
bool accepts(const std::function<void()>& action);

/// Removes a first line such as `#!tiers=4`, which stands for the user's flags, and returns its settings.
Settings takeFlags(std::string_view& input);

/// Solving a large puzzle takes long and tells nothing about the text that it came from.
bool isSmall(const Puzzle& puzzle);

/// The settings open a puzzle or are refused. The puzzle, and any plan, come back the same from a link and from JSON.
void checkSettings(const Settings& settings);

/// Likewise for the puzzle in a file, after its flags.
void checkPuzzleFile(std::string_view input);

}  // namespace stackyard::fuzzing
