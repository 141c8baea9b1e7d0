#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {

/// The text's tokens, cut as suits it: with the pegs' own names as one token each, "13" as two where that is a move,
/// and a table's cells marked with their heads. `names` are those that the user gave.
Tokens tokensOfSample(std::string_view text, int stacks, std::span<const std::string> names);

}  // namespace stackyard::transcript
