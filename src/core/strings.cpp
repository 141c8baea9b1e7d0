#include "core/strings.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/characters.hpp"
#include "core/count.hpp"

namespace stackyard {

StringPart::StringPart(char character) : owned_(1, character) {}
StringPart::StringPart(const Count& count) : owned_(count.toString()) {}

std::string concatParts(std::span<const StringPart> parts) {
  std::string text;
  for (const StringPart& part : parts) text += part.text();
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> fields;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    fields.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  fields.push_back(text);
  return fields;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (isCapitalLetter(letter)) letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string withCapital(std::string_view text) {
  std::string result(text);
  if (!result.empty() && isSmallLetter(result[0])) result[0] = static_cast<char>(result[0] - 'a' + 'A');
  return result;
}

std::string abridged(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  return concat(withoutControls(firstOf(text, kLongest)), text.size() > kLongest ? "…" : "");
}

double powerOfTen(std::size_t exponent) {
  double power = 1;
  for (; exponent > 0; --exponent) power *= 10;
  return power;
}

std::string decimal(double number, int places) {
  const auto fractionDigits = static_cast<std::size_t>(places);
  std::string digits = Count::fromDouble(std::round(std::abs(number) * powerOfTen(fractionDigits))).toString();
  const bool negative = number < 0 && digits != "0";
  if (digits.size() <= fractionDigits) digits.insert(0, fractionDigits + 1 - digits.size(), '0');
  digits.insert(digits.size() - fractionDigits, ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return negative ? "-" + digits : digits;
}

std::string letterName(int index) {
  constexpr int kLetters = 26;
  std::string name;
  for (; index >= 0; index = index / kLetters - 1) name.insert(name.begin(), static_cast<char>('A' + index % kLetters));
  return name;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
  std::int64_t number = 0;
  const char* const last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
  if (error != std::errc() || end != last) return std::nullopt;
  return number;
}

std::optional<double> parseDecimal(std::string_view text) {
  const auto parts = split(text, '.');
  if (parts.size() > 2) return std::nullopt;
  const std::string_view fraction = parts.size() == 2 ? parts[1] : "";
  const auto digits = Count::parse(concat(parts[0], fraction));
  if (!digits) return std::nullopt;
  const double number = digits->toDouble() / powerOfTen(fraction.size());
  return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace stackyard
