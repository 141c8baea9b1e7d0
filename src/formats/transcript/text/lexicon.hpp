#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "formats/letter_case.hpp"

/// The few words whose meaning matters. Most texts can be read without them; they keep pegs whose names have an order
/// from being relabelled, "to C from A" from being read backwards, and a heading from being taken for a move.
namespace stackyard::transcript {

enum class Script : std::uint8_t {
  none,        ///< not a letter
  european,    ///< Latin, Greek or Cyrillic
  otherWords,  ///< any other that puts blanks between its words
  unspaced,    ///< ideographs, emoji, and Hangul, whose endings cling to a name
};

Script scriptOf(char32_t character);

enum class Series : std::uint8_t {
  side,     ///< left, middle, right
  role,     ///< source, spare, target
  ordinal,  ///< first, second, …
  size,     ///< small, medium, large
  turn,     ///< anticlockwise at 0 and clockwise at 2, like left and right
  nothing,  ///< what a program prints for a missing value
};

struct Meaning {
  Series series = Series::nothing;
  int index = 0;
};

enum class Cue : std::uint8_t {
  from,
  fromBehind,  ///< a word for "from" that follows its peg
  to,
  via,
  item,
  items,  ///< the plural
  step,
  filler,       ///< may stand between "disc" and its number
  whole,        ///< speaks of a tower rather than a disc
  task,         ///< in a title
  asking,       ///< in a prompt
  answer,       ///< heads a list that is meant to be judged
  correction,   ///< heads a list that replaces an earlier one
  explanation,  ///< heads a list that only goes over an earlier one
  more,         ///< heads the rest of a list
};

struct Sense {
  std::uint32_t cues = 0;
  std::optional<Meaning> meaning;

  [[nodiscard]] bool has(Cue cue) const { return (cues >> std::to_underlying(cue) & 1U) != 0; }
  [[nodiscard]] bool is(Series series) const { return meaning && meaning->series == series; }
};

/// `word` is folded.
Sense senseOf(std::string_view word);
/// The length of the longest known word at the start of unspaced text, or 0.
std::size_t knownWordAt(std::string_view text);

/// −1 for left, anticlockwise, a minus or an arrow to the left; 1 for their opposites; otherwise 0.
int directionOf(std::string_view word);
/// 1 for an arrow to the right, −1 for one to the left; otherwise 0.
int arrowOf(std::string_view sign);

}  // namespace stackyard::transcript
