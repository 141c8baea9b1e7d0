#pragma once

#include <string_view>
#include <vector>

#include "formats/transcript/infer/evidence.hpp"
#include "formats/transcript/moves/replayer.hpp"
#include "formats/transcript/read/matches.hpp"

namespace stackyard::transcript {

struct Inference {
  Pattern pattern;
  /// By wording: nothing in the text says which peg is the source.
  std::vector<bool> unoriented;
  std::vector<Weighed> weighed;
  /// What `findMatches` gives for the pattern.
  Matches matches;
};

/// The pattern of the text's moves; empty if it has none. A long text is judged by its ends, and then by whatever
/// lines in between the pattern leaves over.
Inference inferPattern(std::string_view text, const Replayer& replayer, const Reading& request);

}  // namespace stackyard::transcript
