#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/setting.hpp"

namespace stackyard::bay::sheets {

/// An option of reading a file, not a setting of the task in it.
inline constexpr Setting kLayout{
    .name = "layout",
    .form = phrase("words such as rows,ground-first,zero-empty; a list's columns, such as id,stack,tier,priority; or a "
                   "terminal's, such as slot=Position,order=Vessel,order=POD,day-first"),
    .help = phrase("How to read a spreadsheet, where its cells leave that open.")};

/// What a sheet may leave open. Each is named for the answer "yes".
enum class Choice : std::uint8_t { counted, list, rows, groundFirst, zeroEmpty, heads, labels, totals, height };
inline constexpr std::size_t kChoices = 9;

/// What a column of a list holds.
enum class Field : std::uint8_t { stack, tier, priority, id, skip };
inline constexpr std::array<std::string_view, 5> kFieldNames{"stack", "tier", "priority", "id", "skip"};

/// What has been settled about a sheet; the value of `layout`.
struct Layout {
  std::array<std::optional<bool>, kChoices> choices;
  /// A list's columns from the left, or empty.
  std::vector<Field> fields;

  /// Throws an InputError that lists the words, for one that it doesn't know.
  static Layout parse(std::string_view text);

  [[nodiscard]] std::optional<bool> operator[](Choice choice) const { return choices[std::to_underlying(choice)]; }
  [[nodiscard]] Layout with(Choice choice, std::optional<bool> answer) const;
  [[nodiscard]] Layout with(std::vector<Field> columns) const;

  [[nodiscard]] std::string text() const;
  /// What it settles that `earlier` doesn't, in words.
  [[nodiscard]] Text beyond(const Layout& earlier) const;
};

}  // namespace stackyard::bay::sheets
