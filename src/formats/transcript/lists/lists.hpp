#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/transcript/lists/remarks.hpp"
#include "formats/transcript/moves/replayer.hpp"
#include "formats/transcript/read/positions.hpp"

namespace stackyard::transcript {

/// What the text before a list says about it.
struct Heading {
  /// "Final answer:" or "moves ="
  bool answers = false;
  bool corrects = false;
  bool explains = false;
  /// It speaks of moving several discs.
  bool outlines = false;
  /// A block of code begins.
  bool fenced = false;
  /// The numbers of discs that it states.
  std::vector<int> sizes;
  /// Those of them that may be only a part of the tower, as in "2 discs from A to B".
  std::vector<int> parts;

  Heading() = default;
  explicit Heading(std::string_view text);
};

/// Moves that follow one another.
struct List {
  /// A range of the matches.
  std::size_t first = 0;
  std::size_t end = 0;
  Heading heading;
  /// Its moves are the changes between positions.
  bool fromPositions = false;
  bool bare = false;
  /// Within a `<think>` block.
  bool working = false;
  /// A move or two that a sentence mentions.
  bool aside = false;
  /// How many discs it moves, if it carries a whole tower to another peg without a fault; otherwise 0.
  int tower = 0;

  [[nodiscard]] std::size_t size() const { return end - first; }
};

/// The text's lists in their order, without asides unless there is nothing else, and with those of positions.
std::vector<List> findLists(std::string_view text, Matches& matches, std::span<const Manner> manners,
                            const Positions& positions, const Replayer& replayer);

/// Adds a list for each run of positions that stands apart from all moves, and its moves to the matches.
void addPositionLists(std::string_view text, Matches& matches, const Positions& positions, const Replayer& replayer,
                      std::vector<List>& lists);

/// The final answer, or the run with `discs` discs if that is more than 0.
std::size_t chooseList(std::span<const List> lists, const Matches& matches, int discs);

}  // namespace stackyard::transcript
