#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "core/family.hpp"

namespace stackyard {

namespace bay::sheets {
struct Sheet;
}

/// How much of a task a file decides.
enum class Extent : std::uint8_t {
  values,    ///< settings or positions, without a word on which puzzle they are for
  instance,  ///< a bay or a pile, perhaps without its rules
  task,      ///< everything, as a link does
};

struct PuzzleFile {
  Settings settings;
  /// Sentences on what was assumed or left out in reading it.
  Texts remarks;
  Extent extent = Extent::instance;
  /// Null unless the file is a spreadsheet.
  std::shared_ptr<const bay::sheets::Sheet> sheet;
};

/// Reads decoded text in one format. It gives nothing for text in another, and throws an InputError, with the line,
/// for faulty text in its own. It may consult `given`, but needn't merge it into its result.
using FileReader = std::optional<PuzzleFile> (*)(std::string_view text, const Settings& given);

/// The puzzle in a file or pasted text, whose content tells its format. The settings in `given`, which the user chose,
/// replace the file's in the result. A format that several families share, as a bay's is, opens as `preferred` if that
/// is one of them and `given` chooses none. Throws an InputError.
PuzzleFile readPuzzleFile(std::string_view bytes, const Settings& given, const Family* preferred = nullptr);

}  // namespace stackyard
