#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/name_table.hpp"
#include "formats/transcript/given_puzzle.hpp"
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
  /// The role of `to`.
  Role goes = Role::to;
  /// It comes from two positions that are more than one move apart.
  bool leaps : 1 = false;
  /// Its wording has no word or arrow, as in a table's row or a tuple.
  bool bare : 1 = false;

  // How it is set in its line, which `dropRemarks` fills in.

  /// A number for the text before its pegs.
  std::uint16_t lead = 0;
  /// The same for pegs of one kind, such as letters, in a wording with words or in one without.
  std::uint8_t style = 0;
  /// It is set like its neighbours, as in a list, rather than mentioned in a sentence.
  bool listed : 1 = false;
  /// Many words come before it.
  bool wordy : 1 = false;
};

/// Whether the two say the same, as far as both say anything.
inline bool saySame(const Match& one, const Match& other) {
  const auto fit = [](int first, int second) { return first == second || first == kUnstated || second == kUnstated; };
  return one.to == other.to && fit(one.from, other.from) && fit(one.item, other.item);
}

/// The text between a match and the one before. After the last comes the rest of the text.
inline std::string_view gapBefore(std::string_view text, std::span<const Match> all, std::size_t index) {
  const std::size_t begin = index == 0 ? 0 : all[index - 1].end;
  return text.substr(begin, index < all.size() ? all[index].begin - begin : std::string_view::npos);
}

struct Matches {
  std::vector<Match> all;
  NameTable labels;
};

/// The strict reader. It finds the pattern from left to right, any number of times on a line. Blanks and case don't
/// matter. A peg is a number or a lone letter; where the pattern doesn't match so, it may be a name of a few words.
Matches findMatches(std::string_view text, const Pattern& pattern);

struct Placed {
  Item item = 0;
  int stack = 0;

  auto operator<=>(const Placed&) const = default;
};

/// Where each item is, in the order of the items, since texts list a stack from either end.
using Placing = std::vector<Placed>;

Placing placingOf(const Position& position);
bool haveSameItems(const Placing& one, const Placing& other);

/// The place where a text shows a position, as `[3, 2] [] [1]`, `A: 3 2` or `3 2 | | 1`.
struct Shown : Match {
  /// Empty if it is *damaged*: it looks like the others, but doesn't hold each item once.
  Placing items;
};

/// The text's positions in their order. It blanks them out, since their numbers look much like moves.
std::vector<Shown> takePositions(std::string& text, const GivenPuzzle& given);

}  // namespace stackyard::transcript
