#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/text.hpp"

namespace stackyard {

inline constexpr std::size_t kLargestFile = std::size_t{64} << 20U;

/// A file as valid UTF-8 with plain blanks, `\n` for every line end, and no byte-order mark or colour codes. It may be
/// UTF-8 or UTF-16; bytes that are neither count as Windows-1252. Throws an InputError, which says that `expected` was
/// expected, for a file that is empty, binary or past the limit.
std::string decodeText(std::string_view bytes, const Text& expected);

/// The text with U+FFFD in place of whatever is no UTF-8.
std::string repaired(std::string_view text);

/// Valid UTF-8 with ASCII in place of full-width characters and of other scripts' digits.
std::string narrowed(std::string_view text);

/// Removes the first character of valid UTF-8 and returns it.
char32_t takeCharacter(std::string_view& text);
void appendCharacter(std::string& text, char32_t character);

}  // namespace stackyard
