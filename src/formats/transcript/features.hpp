#pragma once

#include <span>

#include "formats/transcript/template_index.hpp"

namespace stackyard::transcript {

/// Features of a template's pairs that don't depend on the puzzle's rules.
struct Features {
  Features(const Scan& scan, const Hypothesis& hypothesis, std::span<const Row> rows, const Puzzle& puzzle);

  /// Letters or words, not numbers.
  bool named = false;
  /// Without words around them.
  bool bare = false;
  /// The pairs are not all the same.
  bool varies = false;
  /// One token is a fixed word of the sentence, unlike what the other holds, as the Spanish "a" is.
  bool fixedWord = false;
  /// Numbers that only ever fall, or only rise, as the discs in a dump of a peg do.
  bool sorted = false;
  /// A third peg stands in a row with the two, as among the arguments of a call.
  bool amidOthers = false;
  /// The names have no known order and rarely recur, which suggests stray letters.
  bool strewn = false;
  /// The pair is the end of one move and the beginning of the next, or reaches over a peg.
  bool straddles = false;
};

}  // namespace stackyard::transcript
