#include "formats/bay/terminal/slot_code.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "core/strings.hpp"
#include "formats/bay/draft.hpp"
#include "formats/decode.hpp"

namespace stackyard::bay::terminal {
namespace {

bool isWordByte(char byte) {
  return isSmallLetter(byte) || isCapitalLetter(byte) || static_cast<unsigned char>(byte) > 0x7F;
}
bool isGapByte(char byte) { return !isDigit(byte) && !isWordByte(byte); }

std::size_t lengthOfEnd(std::string_view text, bool (*belongs)(char)) {
  return static_cast<std::size_t>(std::find_if_not(text.rbegin(), text.rend(), belongs) - text.rbegin());
}

std::string takeEnd(std::string_view& text, std::size_t length) {
  std::string end(text.substr(text.size() - length));
  text.remove_suffix(length);
  return end;
}

std::string takeGap(std::string_view& text) { return takeEnd(text, lengthOfEnd(text, isGapByte)); }

/// `digits` of them if it ends in any, and otherwise its last word.
std::string takePart(std::string_view& text, std::size_t digits) {
  return takeEnd(text, digits > 0 ? digits : lengthOfEnd(text, isWordByte));
}

}  // namespace

std::string SlotCode::blockName() const {
  std::string_view name = block;
  takeGap(name);
  return std::string(name);
}

std::optional<SlotCode> readSlotCode(std::string_view text, std::size_t tierDigits) {
  constexpr std::size_t kLongestCode = 40;
  if (text.size() > kLongestCode) return std::nullopt;
  const std::string plain = narrowed(text);
  std::string_view rest = plain;
  takeGap(rest);
  SlotCode code;
  std::size_t digits = lengthOfEnd(rest, isDigit);
  // Of two letters, the first is the row.
  code.tier = takePart(rest, digits > 2 ? tierDigits : lengthOfEnd(rest, isWordByte) == 2 ? 1 : digits);
  if (!placeNumber(code.tier)) return std::nullopt;
  code.beforeTier = takeGap(rest);

  digits = lengthOfEnd(rest, isDigit);
  const bool followsWord = rest.size() > digits && isWordByte(rest[rest.size() - digits - 1]);
  code.row = takePart(rest, digits > 3 ? 2 : digits == 3 && (followsWord || rest.size() == 3) ? 1 : digits);
  code.beforeRow = takeGap(rest);

  digits = lengthOfEnd(rest, isDigit);
  code.bay = takePart(rest, digits > 3 ? 2 : digits);
  code.block = rest;
  return code.bay.empty() ? std::nullopt : std::optional(code);
}

SlotCode slotOfCells(std::span<const std::string> cells) {
  const std::size_t count = cells.size();
  return {.block = count > 3 ? cells[count - 4] + "-" : "",
          .bay = count > 2 ? cells[count - 3] : "",
          .beforeRow = count > 2 ? "-" : "",
          .row = cells[count - 2],
          .beforeTier = "-",
          .tier = cells[count - 1]};
}

std::size_t tierDigitsIn(std::span<const std::string> codes) {
  const auto padsTier = [](const std::string& code) {
    return lengthOfEnd(code, isDigit) >= 6 && code[code.size() - 2] == '0';
  };
  return std::ranges::all_of(codes, padsTier) ? 2 : 1;
}

std::optional<std::int64_t> placeNumber(std::string_view part) {
  const std::string small = lowercase(part);
  if (small.size() == 1 && isSmallLetter(small[0])) return small[0] - 'a' + 1;
  return wholeNumber(part);
}

std::string writePlace(std::int64_t number, std::string_view model) {
  if (!isWholeNumber(model)) return {static_cast<char>((isSmallLetter(model[0]) ? 'a' : 'A') + number - 1)};
  const std::string digits = concat(number);
  const std::size_t width = std::min(model.find_first_not_of(kDigits), model.size());
  return std::string(std::max(width, digits.size()) - digits.size(), '0') + digits;
}

}  // namespace stackyard::bay::terminal
