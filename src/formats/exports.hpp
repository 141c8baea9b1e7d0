#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/catalogue.hpp"
#include "core/puzzle.hpp"
#include "formats/text_sink.hpp"

namespace stackyard {

/// A kind of file that a solved puzzle can be saved as.
struct Export {
  std::string_view name;
  /// For the file's name, without the dot.
  std::string_view extension;
  /// Null where every puzzle has this export.
  bool (*appliesTo)(const Puzzle& puzzle) = nullptr;
  void (*write)(const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                const Catalogue& catalogue) = nullptr;
  /// False if it is about the puzzle alone, so that no search need be waited for.
  bool needsPlan = true;
};

/// The names of the puzzle's exports.
std::vector<std::string> exportsFor(const Puzzle& puzzle);
/// Throws an InputError that lists the puzzle's exports unless `name` is one.
const Export& findExport(std::string_view name, const Puzzle& puzzle);
void writeExport(std::string_view name, const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                 const Catalogue& catalogue = Catalogue::english());

}  // namespace stackyard
