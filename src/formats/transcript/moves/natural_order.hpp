#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/puzzle.hpp"

namespace stackyard::transcript {

/// The peg of each name as far as the names themselves tell: kUnstated where they don't, kNoSuchStack beyond the last.
std::vector<int> naturalPegs(std::vector<std::string> names, const Puzzle& puzzle);

/// How far the letter `name` comes after the letter `first`, if both are letters and it does.
std::optional<int> lettersAfter(std::string_view first, std::string_view name);

}  // namespace stackyard::transcript
