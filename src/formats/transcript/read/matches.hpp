#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/position.hpp"
#include "formats/name_table.hpp"
#include "formats/transcript/read/pattern.hpp"

namespace stackyard::transcript {

/// A place where the text words a move.
struct Match {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// Where the first field begins that says where the move goes.
  std::uint32_t pegsAt = 0;
  /// That of `begin`, from 1.
  int line = 0;
  /// Numbers in `Matches::labels`. `from` is also the field `under`, and `to` is also `onto` or `direction`.
  int from = kUnstated;
  int to = kUnstated;
  int item = kUnstated;
  int step = kUnstated;
  std::uint8_t wording = 0;
  /// It comes from two positions that are more than one move apart.
  bool leaps = false;
};

struct Matches {
  std::vector<Match> all;
  NameTable labels;
};

/// The strict reader. It finds the pattern from left to right, any number of times on a line. Blanks and case don't
/// matter. A peg is a number or a lone letter; where the pattern doesn't match so, it may be a name of a few words.
Matches findMatches(std::string_view text, const Pattern& pattern);

}  // namespace stackyard::transcript
