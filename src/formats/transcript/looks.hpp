#pragma once

#include <span>

#include "formats/transcript/census.hpp"

namespace stackyard::transcript {

/// What can be said of a template's sites without the rules.
struct Looks {
  Looks(const Scan& scan, const Seed& seed, std::span<const Row> rows, const Puzzle& puzzle);

  /// Letters or words, not numbers.
  bool named = false;
  /// Without words around them.
  bool bare = false;
  /// The sites are not all the same.
  bool varies = false;
  /// One slot is a fixed word of the sentence, unlike what the other holds, as the Spanish "a" is.
  bool fixedWord = false;
  /// Numbers that only ever fall, or only rise, as the discs in a dump of a peg do.
  bool sorted = false;
  /// A third peg stands in a row with the two, as among the arguments of a call.
  bool amidOthers = false;
  /// The names have no known order and hardly recur, as stray letters don't.
  bool strewn = false;
  /// The pair is the end of one move and the beginning of the next, or reaches over a peg.
  bool straddles = false;
};

}  // namespace stackyard::transcript
