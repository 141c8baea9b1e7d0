#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/transcript/scan.hpp"

namespace stackyard::transcript {

/// Two tokens close together, which might be a move's pegs.
struct TokenPair {
  int first = 0;
  int second = 0;

  [[nodiscard]] int span() const { return second - first; }
};

inline constexpr int kWidestSpan = 3;

/// Whether two pairs have tokens of the same kinds, the same text between them, and the same column. In a flat run of
/// tokens, columns repeat after `period`; it is 0 elsewhere.
bool sameCore(const Scan& scan, TokenPair pair, TokenPair model, int period);

/// Equal for pairs that one format string printed: they share their core and the words around it.
std::uint64_t templateOf(const Scan& scan, TokenPair pair, int period);

/// The line around the pair with `#` for each token.
std::string shapeOf(const Scan& scan, TokenPair pair);

enum class Orientation : std::uint8_t { unknown, forward, backward, aside };

/// What arrows, words such as "from" and "to", or a table's heads say of the two tokens: that the move goes from the
/// first to the second, or the other way, or that one of them is no end of a move.
Orientation orientationOf(const Scan& scan, TokenPair pair);

/// Whether a word such as "disc" stands just before the token.
bool followsItemWord(const Scan& scan, int token);
/// Whether the token is a number inside an arrow, as the disc in "1 -2-> 3" is.
bool ridesArrow(const Scan& scan, int token);
/// The words of the line above the table that the token's line begins, if that looks like its heads.
std::vector<std::string> headsAbove(const Scan& scan, int token);

}  // namespace stackyard::transcript
