#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The few words whose meaning matters. The reader works without them; they keep it from relabelling pegs whose names
/// have an order, and from reading "to C from A" backwards.
namespace stackyard::transcript {

enum class Script : std::uint8_t {
  none,      ///< not a letter
  european,  ///< Latin, Greek or Cyrillic
  hangul,
  otherWords,  ///< any other that puts blanks between its words
  ideographs,  ///< without blanks, so that each character may be a word
};

Script scriptOf(char32_t character);
/// In lower case, for the European scripts.
std::string folded(std::string_view text);
/// The folded words, with `fromPeg` as two and each run of ideographs as one.
std::vector<std::string> wordsIn(std::string_view text);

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

/// `word` is folded.
std::optional<Meaning> meaningOf(std::string_view word);

enum class Cue : std::uint8_t {
  from,
  /// A word for "from" that follows its peg.
  fromBehind,
  to,
  via,
  item,
  /// The plural, after a count.
  items,
  step,
  filler,
};

/// `word` is one that `wordsIn` gives.
bool isCue(std::string_view word, Cue cue);
bool hasCue(std::string_view text, Cue cue);

}  // namespace stackyard::transcript
