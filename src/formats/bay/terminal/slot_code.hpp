#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace stackyard::bay::terminal {

/// A slot's code, taken apart. Its members in order spell it as the user did.
struct SlotCode {
  /// With whatever parts it from the bay.
  std::string block;
  std::string bay;
  std::string beforeRow;
  std::string row;
  std::string beforeTier;
  std::string tier;

  [[nodiscard]] std::string blockName() const;
};

/// Reads `A-12-03-1`, `A1203.1`, `1A23B2` and the like from the right. Where digits run together, the tier has
/// `tierDigits` of them and the row two. Nothing unless it has a bay, a row and a tier.
std::optional<SlotCode> readSlotCode(std::string_view text, std::size_t tierDigits = 1);
/// From two to four cells, of which the last are the bay, the row and the tier.
SlotCode slotOfCells(std::span<const std::string> cells);
/// 2 if all the codes end in six digits or more, with a zero before the last; otherwise 1.
std::size_t tierDigitsIn(std::span<const std::string> codes);

/// The value of digits, or of one letter counted from 1.
std::optional<std::int64_t> placeNumber(std::string_view part);
/// The number as a letter if `model` is one, and otherwise with at least as many digits as that has.
std::string writePlace(std::int64_t number, std::string_view model);

}  // namespace stackyard::bay::terminal
