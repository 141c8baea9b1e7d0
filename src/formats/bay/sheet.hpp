#pragma once

#include <optional>
#include <span>

#include "formats/bay/draft.hpp"
#include "formats/csv.hpp"

/// The two ways in which a spreadsheet holds a bay.
namespace stackyard::bay {

using Rows = std::span<const CsvRow>;

/// Where a list of containers keeps each of their fields.
struct Columns {
  std::size_t stack = 0;
  std::size_t tier = 1;
  std::size_t priority = 2;
  std::optional<std::size_t> id;
};

/// The columns that a row names, if it heads a list of containers. Throws an InputError if it names only some.
std::optional<Columns> columnsNamedBy(const CsvRow& row);
/// Throws an InputError if a column of `heads` names the bay, and the rows differ in it.
void requireOneBay(Rows rows, const CsvRow& heads);
/// Adds a container for each row.
void readContainerRows(Rows rows, const Columns& columns, Draft& draft);

/// Whether the row labels a grid's stacks, as A, B, C or Stack 1, Stack 2 do.
bool labelsStacks(const CsvRow& row);
/// Adds the stacks of a grid whose last row stands on the ground. `labels` may be null.
void readGrid(Rows rows, const CsvRow* labels, Draft& draft);
/// Blank, or a dash or the like.
bool isVacant(std::string_view cell);
/// "Tier 3" or "T3" gives 3.
std::optional<std::int64_t> tierLabel(std::string_view cell);

/// Whether a line before `line` heads a list or a grid.
bool hasColumnHeads(std::string_view text, int line);

}  // namespace stackyard::bay
