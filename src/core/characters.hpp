#pragma once

#include <string>
#include <string_view>

/// The bytes of UTF-8 text. Unlike those of <cctype>, these tests know no locale and take any byte.
namespace stackyard {

inline constexpr std::string_view kDigits = "0123456789";
inline constexpr std::size_t kNotFound = std::string_view::npos;

constexpr bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool isSmallLetter(char byte) { return byte >= 'a' && byte <= 'z'; }
constexpr bool isCapitalLetter(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool isControl(char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F'; }
constexpr bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// At most `bytes` from the beginning or the end, without cutting a character.
std::string_view firstOf(std::string_view text, std::size_t bytes);
std::string_view lastOf(std::string_view text, std::size_t bytes);

/// With a blank for each control character, which would break a line or command a terminal.
std::string withoutControls(std::string_view text);

}  // namespace stackyard
