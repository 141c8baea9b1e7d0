#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/transcript/read/matches.hpp"

namespace stackyard::transcript {

/// How a move is set in its line.
struct Manner {
  /// The same for moves with the same words before them.
  std::uint32_t lead = 0;
  /// The same for pegs of one kind, such as letters, in a wording with words or in one without.
  std::uint8_t style = 0;
  bool bare = false;
  /// It is set like its neighbours, as in a list, rather than mentioned in a sentence.
  bool listed = false;
  /// Many words come before it.
  bool wordy = false;
};

/// Removes the matches that are no moves: those without pegs' names, and headings, summaries and comments that only
/// speak of a move. Returns the manner of each that is left. `names` are the pegs' names that the user gave.
std::vector<Manner> dropRemarks(std::string_view text, const Pattern& pattern, Matches& matches, int stacks,
                                std::span<const std::string> names);

}  // namespace stackyard::transcript
