#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stackyard {

class Count;

/// One part of a sentence. It stands in for std::format, whose tables would outweigh a solver in the page.
class TextPart {
 public:
  // NOLINTBEGIN(google-explicit-constructor): converting is this class's whole job.
  TextPart(std::string_view text) : borrowed_(text) {}
  TextPart(const char* text) : borrowed_(text) {}
  TextPart(const std::string& text) : borrowed_(text) {}
  TextPart(char character);
  TextPart(const Count& count);
  template <std::integral Integer>
  TextPart(Integer number) : owned_(std::to_string(number)) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] std::string_view text() const { return owned_.empty() ? borrowed_ : owned_; }

 private:
  std::string_view borrowed_;
  std::string owned_;
};

std::string concatParts(std::span<const TextPart> parts);

/// `concat("disc ", 3)` is "disc 3".
template <class... Parts>
std::string concat(const Parts&... parts) {
  return concatParts(std::array<TextPart, sizeof...(Parts)>{TextPart(parts)...});
}

/// Keeps empty fields, so empty text is one empty field.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);
/// "a, b or c"
std::string listInWords(std::span<const std::string> parts, std::string_view conjunction = "and");

std::string_view trim(std::string_view text);
/// Changes ASCII letters only.
std::string lowercase(std::string_view text);
std::string capitalized(std::string_view text);

/// A user's text for a message: cut short if long, with control characters made harmless.
std::string abridged(std::string_view text);
/// The same in quotes.
std::string inQuotes(std::string_view text);

/// "1,048,575"; past 24 digits, "1.07 × 10^301".
std::string readable(const Count& count);
/// "1 move", "1,023 moves"
std::string counted(const Count& count, std::string_view noun);
/// At most `places` decimals, without trailing zeros.
std::string decimal(double number, int places);

/// A, B, … Z, AA, AB, …
std::string letterName(int index);

std::optional<std::int64_t> parseInteger(std::string_view text);
/// Digits with at most one point; no sign or exponent.
std::optional<double> parseDecimal(std::string_view text);

}  // namespace stackyard
