#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

/// What the cells of a terminal's export hold.
namespace stackyard::bay::terminal {

enum class DayOrder : std::uint8_t { dayFirst, monthFirst };

/// Seconds since 1970 for a date with its year and perhaps a time, or since midnight for a time alone. A year that
/// comes first, or a month's name, makes `order` irrelevant. A window such as 08:00-09:00 counts from its beginning.
std::optional<std::int64_t> readDate(std::string_view text, DayOrder order);
bool isDate(std::string_view text);

/// With a point or a comma before any decimals.
std::optional<double> readAmount(std::string_view text);

/// In feet, from `40`, `20'`, `40HC` or a code of ISO 6346 such as `45G1`, which is 40 feet long.
std::optional<int> readLength(std::string_view text);

/// Four letters and seven digits, as ISO 6346 has it.
bool isContainerNumber(std::string_view text);

}  // namespace stackyard::bay::terminal
