#pragma once

#include <string_view>
#include <vector>

#include "core/characters.hpp"
#include "formats/transcript/scan.hpp"

namespace stackyard::transcript {

constexpr bool isWordByte(char byte) {
  return static_cast<unsigned char>(byte) >= 0x80 || isSmallLetter(byte) || isCapitalLetter(byte);
}

/// The parts of a run of letters and non-ASCII characters that are tokens, as the two letters in "从A柱到C柱" are.
std::vector<std::string_view> tokensWithin(std::string_view run, const ScanOptions& options);

/// "AC" or "ac"
bool isPegLetters(std::string_view word, int stacks);

bool isOneCharacter(std::string_view text);

}  // namespace stackyard::transcript
