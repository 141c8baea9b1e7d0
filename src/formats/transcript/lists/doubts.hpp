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

/// The text after a list gives a final answer that is an empty list, or that looks like one but couldn't be read.
Text unreadAnswerIn(std::string_view rest);
/// A line amid the moves that is set like them but couldn't be read.
Text nearMissAmid(std::string_view text, std::span<const Match> moves, const NameTable& labels);
/// Many lines amid the moves that have numbers or look like a part of a move, as in a picture of which a few rows look
/// like moves.
Text unreadAmid(std::string_view text, std::span<const Match> moves);

}  // namespace stackyard::transcript
