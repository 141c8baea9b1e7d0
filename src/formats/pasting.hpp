#pragma once

#include <optional>
#include <string_view>

#include "core/puzzle.hpp"
#include "formats/puzzle_file.hpp"

/// How the puzzle on screen decides what a pasted text or a dropped file means.
namespace stackyard {

struct Pasted {
  PuzzleFile file;
  /// The settings are changes to the shown task rather than another one.
  bool isEdit = false;
};

/// Positions alone are an edit of `shown`. A bay or a pile of its kind takes over the rules that it doesn't state.
/// A link, or JSON that names its puzzle, takes over nothing. `given` is as for `readPuzzleFile`.
Pasted readPasted(std::string_view bytes, const Settings& given, const Puzzle& shown);

/// From text that holds only a start, a goal or both, such as `goal: //3,2,1`, if they may be meant for that family.
std::optional<Settings> readPositions(std::string_view text, const Family& family);

}  // namespace stackyard
