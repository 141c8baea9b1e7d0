#pragma once

#include "formats/puzzle_file.hpp"

namespace stackyard::bay {

/// `Height : 4` or `Tiers: 4` and the like, then lines such as `Stack 1 : 1 3`.
std::optional<PuzzleFile> readKeyedFile(std::string_view text, const Settings& given);

/// A header of stacks, perhaps tiers, and containers; then each stack's height and priorities.
std::optional<PuzzleFile> readCountedFile(std::string_view text, const Settings& given);

/// A row for each container of a block, with its slot. `given` may have a `layout`. Its faults are SheetErrors.
std::optional<PuzzleFile> readTerminalExport(std::string_view text, const Settings& given);

/// Lee and Lee's format for a block.
std::optional<PuzzleFile> readBlockFile(std::string_view text, const Settings& given);

/// JSON whose stacks or height limit have keys of its author's own.
std::optional<PuzzleFile> readJsonBay(std::string_view text, const Settings& given);

/// Throws an InputError that names the format.
std::optional<PuzzleFile> refuseEdifact(std::string_view text, const Settings& given);

/// CSV or pasted cells: a grid, or a row for each container. `given` may have a `layout`. Its faults are SheetErrors.
std::optional<PuzzleFile> readSpreadsheet(std::string_view text, const Settings& given);
/// Whether a line before `line` heads a list or a grid.
bool hasColumnHeads(std::string_view text, int line);

}  // namespace stackyard::bay
