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

/// One part of a string. It stands in for std::format, whose tables would outweigh a solver in the page.
class StringPart {
 public:
  // NOLINTBEGIN(google-explicit-constructor): converting is this class's whole job.
  StringPart(std::string_view text) : borrowed_(text) {}
  StringPart(const char* text) : borrowed_(text) {}
  StringPart(const std::string& text) : borrowed_(text) {}
  StringPart(char character);
  StringPart(const Count& count);
  template <std::integral Integer>
  StringPart(Integer number) : owned_(std::to_string(number)) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] std::string_view text() const { return owned_.empty() ? borrowed_ : owned_; }

 private:
  std::string_view borrowed_;
  std::string owned_;
};

std::string concatParts(std::span<const StringPart> parts);

/// `concat("v=", 1)` is "v=1". It is for notation and formats; words for a person are a `Text`.
template <class... Parts>
std::string concat(const Parts&... parts) {
  return concatParts(std::array<StringPart, sizeof...(Parts)>{StringPart(parts)...});
}

/// Keeps empty fields, so empty text is one empty field.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

std::string_view trim(std::string_view text);
/// Changes ASCII letters only.
std::string lowercase(std::string_view text);
std::string withCapital(std::string_view text);

/// A user's text for a message: cut short if long, with control characters made harmless.
std::string abridged(std::string_view text);

/// Exact up to 22, which a browser's `pow` need not be.
double powerOfTen(std::size_t exponent);
/// At most `places` decimals, without trailing zeros.
std::string decimal(double number, int places);

/// A, B, … Z, AA, AB, …
std::string letterName(int index);

std::optional<std::int64_t> parseInteger(std::string_view text);
/// Digits with at most one point; no sign or exponent.
std::optional<double> parseDecimal(std::string_view text);

}  // namespace stackyard
