#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/transcript/read/matches.hpp"

namespace stackyard::transcript {

/// Removes the matches that are no moves: those without pegs' names, and headings, summaries and comments that only
/// speak of a move. Notes how each of the others is set. `names` are the pegs' names that the user gave.
void dropRemarks(std::string_view text, Matches& matches, int stacks, std::span<const std::string> names);

/// What the text before a list says about it.
struct Heading {
  /// "Final answer:" or "moves ="
  bool answers = false;
  bool corrects = false;
  bool explains = false;
  /// It speaks of moving several discs.
  bool outlines = false;
  /// The numbers of discs that it states.
  std::vector<int> sizes;
  /// Those of them that may be only a part of the tower, as in "2 discs from A to B".
  std::vector<int> parts;
};

Heading headingIn(std::string_view text);

/// Moves that follow one another.
struct List {
  /// A range of the matches.
  std::size_t first = 0;
  std::size_t end = 0;
  Heading heading;
  /// Its moves are the changes between positions.
  bool fromPositions = false;
  /// Within a `<think>` block.
  bool working = false;
  /// A move or two that a sentence mentions.
  bool aside = false;
  /// How many discs it moves, if it carries a whole tower to another peg without a fault; otherwise 0.
  int tower = 0;

  [[nodiscard]] std::size_t size() const { return end - first; }
  [[nodiscard]] std::span<const Match> in(const Matches& matches) const { return {&matches.all[first], size()}; }
};

/// The text's lists in their order, without asides unless there is nothing else, and with those of positions.
std::vector<List> findLists(std::string_view text, Matches& matches, std::span<const Shown> shown,
                            const GivenPuzzle& given);

/// The final answer, or the run with `discs` discs if that is more than 0.
std::size_t chooseList(std::span<const List> lists, const Matches& matches, int discs);
/// The first list outside the working that doesn't carry its own tower to where `right` does; or else their number.
std::size_t findFaultyList(std::span<const List> lists, const List& right, const Matches& matches);

// Reasons to ask rather than to judge. A sentence is empty where there is none.

/// With the text's last line.
Text crashIn(std::string_view text);
Text sourceCodeIn(std::string_view text);
/// The text after a list gives a final answer that is an empty list, or that looks like one but couldn't be read.
Text unreadAnswerIn(std::string_view rest);

/// The lines amid the moves that hold none, with their numbers.
using UnreadLines = std::vector<std::pair<int, std::string_view>>;
/// One of them is set like a move.
Text nearMissAmong(const UnreadLines& lines, std::string_view text, std::span<const Match> moves,
                   const NameTable& labels);
/// Many of the list's moves make no sense, or some do amid many lines of numbers, as where a picture was read.
Text muchUnread(const UnreadLines& lines, std::string_view text, std::span<const Match> moves, const MoveList& list,
                bool failsAtOnce);

}  // namespace stackyard::transcript
