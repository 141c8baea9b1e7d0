#pragma once

#include <span>
#include <string_view>

#include "core/text.hpp"
#include "formats/transcript/read/matches.hpp"

/// Reasons to ask rather than to judge. Each is a sentence, or empty.
namespace stackyard::transcript {

/// With the text's last line.
Text crashIn(std::string_view text);
Text sourceCodeIn(std::string_view text);

/// A line amid the moves that is set like them but couldn't be read.
Text nearMissAmid(std::string_view text, std::span<const Match> moves, const NameTable& labels);
/// More lines of numbers amid the moves than there are moves, as in a picture of which a few rows look like moves.
Text unreadAmid(std::string_view text, std::span<const Match> moves);

}  // namespace stackyard::transcript
