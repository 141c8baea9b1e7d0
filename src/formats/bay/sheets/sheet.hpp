#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "formats/bay/sheets/layout.hpp"

namespace stackyard::bay::sheets {

/// What a cell was taken for.
enum class Role : std::uint8_t { unread, container, vacant, head, label, size, ignored, fault };

struct Cell {
  std::string text;
  int line = 0;
  /// From 0.
  int column = 0;
  std::optional<std::int64_t> number;
  /// It has words, or anything else that is neither a whole number nor a mark for an empty slot.
  bool worded = false;
  /// It is worded, and no slip for a number, as 2.5, 7a and #N/A are.
  bool named = false;
  /// It lies beyond the end of its row.
  bool padding = false;
  Role role = Role::unread;

  [[nodiscard]] bool vacant() const { return !number && !worded; }
};

Cell cellOf(std::string_view text);

/// Rows of equal length.
using Cells = std::vector<std::vector<Cell>>;

/// The cells of CSV, or of a table typed with blanks. None if no row is mostly numbers, as in prose.
/// Throws an InputError for a table that is too large to be a bay.
Cells readCells(std::string_view text);

/// A way to read a sheet that accounts for every cell.
struct Answer {
  /// The value of `layout` that chooses it.
  std::string layout;
  Text words;
};

/// How the columns of a terminal's export were used.
struct Columns {
  std::vector<std::string> heads;
  /// For each use, such as "slot", the values that a layout would give it.
  std::vector<std::pair<std::string, std::vector<std::string>>> picks;
  /// The layout's other words.
  std::vector<std::string> settled;
};

/// A spreadsheet with how it was read, for the user to check.
struct Sheet {
  Cells cells;
  /// To choose from, if it wasn't read.
  std::vector<Answer> answers;
  /// The layouts that are one change away.
  Layout transposed;
  Layout flipped;
  Layout otherZeros;
  std::optional<Columns> columns;
};

/// A sheet that is faulty, or can be read in several ways.
class SheetError : public InputError {
 public:
  SheetError(Text text, Sheet sheet) : InputError(std::move(text)), sheet_(std::make_shared<Sheet>(std::move(sheet))) {}

  [[nodiscard]] const Sheet& sheet() const { return *sheet_; }

 private:
  std::shared_ptr<const Sheet> sheet_;
};

}  // namespace stackyard::bay::sheets
