#pragma once

#include <optional>
#include <string_view>

#include "formats/transcript/given_puzzle.hpp"
#include "formats/transcript/transcript.hpp"

/// Lists that need no pattern. Each reader gives nothing for text of another kind, and fills in only the list and how
/// it was read.
namespace stackyard::transcript {

/// A link, what `solve` lists as text in any language, as CSV or as JSON, and `pairs` where those aren't two stacks'
/// numbers. If the user gave no puzzle, `given` becomes that of a link or of JSON.
std::optional<Transcript> readOwnListing(std::string_view text, GivenPuzzle& given);

/// Lines that each name an item and where it goes, as "park the beam" does, for puzzles whose three stacks are a
/// source, a spare and a target.
std::optional<Transcript> readNamedItems(std::string_view text, const Puzzle& puzzle);

/// A reading in words, with the number of lines that hold no move.
inline Text withIgnored(const Text& words, int lines) {
  return lines == 0 ? words : withSemicolons({words, trn("{count} line ignored", "{count} lines ignored", lines)});
}

}  // namespace stackyard::transcript
