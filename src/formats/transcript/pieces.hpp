#pragma once

#include <string_view>
#include <vector>

#include "formats/transcript/scan.hpp"

namespace stackyard::transcript {

inline bool isWordByte(unsigned char byte) {
  return byte >= 0x80 || static_cast<unsigned char>((byte | 0x20U) - 'a') < 26;
}

/// The parts of a run of letters and non-ASCII characters that are slots, as the two letters in "从A柱到C柱" are.
std::vector<std::string_view> slotsWithin(std::string_view run, const ScanOptions& options);

/// "AC" or "ac"
bool isPegLetters(std::string_view word, int stacks);

bool isOneCharacter(std::string_view text);

}  // namespace stackyard::transcript
