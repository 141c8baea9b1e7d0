#include "formats/percent.hpp"

#include <charconv>
#include <optional>

#include "core/characters.hpp"

namespace stackyard {
namespace {

/// The byte that the first two characters spell in hexadecimal.
std::optional<char> leadingByte(std::string_view text) {
  if (text.size() < 2) return std::nullopt;
  unsigned char byte = 0;
  const char* const first = std::to_address(text.begin());
  if (std::from_chars(first, first + 2, byte, 16).ptr != first + 2) return std::nullopt;
  return static_cast<char>(byte);
}

bool isAlphanumeric(char byte) { return isDigit(byte) || isSmallLetter(byte) || isCapitalLetter(byte); }

}  // namespace

std::string percentEncoded(std::string_view text, std::string_view kept) {
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  std::string encoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool wouldLookEncoded = encoded.ends_with("%25") && !kept.contains('%') && leadingByte(text.substr(i));
    if ((isAlphanumeric(text[i]) || kept.contains(text[i])) && !wouldLookEncoded) {
      encoded += text[i];
    } else {
      const auto byte = static_cast<unsigned char>(text[i]);
      encoded += {'%', kHexDigits[byte / 16], kHexDigits[byte % 16]};
    }
  }
  return encoded;
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = text[i] == '%' ? leadingByte(text.substr(i + 1)) : std::nullopt;
    decoded += byte.value_or(text[i]);
    if (byte) i += 2;
  }
  return decoded;
}

bool isEncodedTwice(std::string_view text) {
  constexpr std::string_view kPercent = "%25";
  for (std::size_t at = text.find(kPercent); at != std::string_view::npos; at = text.find(kPercent, at + 1)) {
    if (leadingByte(text.substr(at + kPercent.size()))) return true;
  }
  return false;
}

}  // namespace stackyard
