#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzle.hpp"
#include "formats/listing.hpp"
#include "formats/text_sink.hpp"

namespace stackyard {

struct ExportOptions {
  const Catalogue* catalogue = &Catalogue::english();
  /// For the listings.
  Excerpt excerpt;
  /// For an export that explores the puzzle. Without a limit it ignores the clock.
  std::optional<double> seconds;
  /// When a work order begins, in seconds since midnight.
  int shift = 0;
};

/// The seconds of `time`, unless `work` is given.
std::optional<double> secondsToExport(const Settings& settings);

/// A kind of file that a solved puzzle can be saved as.
struct Export {
  std::string_view name;
  /// For the file's name, without the dot.
  std::string_view extension;
  /// Null where every puzzle has this export.
  bool (*appliesTo)(const Puzzle& puzzle) = nullptr;
  void (*write)(const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                const ExportOptions& options) = nullptr;
  /// False if it is about the puzzle alone, so that no search need be waited for.
  bool needsPlan = true;
  /// False if it has something to say without giving a solution away.
  bool reveals = true;
  /// It has the option `shift`.
  bool clocked = false;
};

/// The names of the puzzle's exports.
std::vector<std::string> exportsFor(const Puzzle& puzzle);
/// Throws an InputError that lists the puzzle's exports, and the caller's `others`, unless `name` is one.
const Export& findExport(std::string_view name, const Puzzle& puzzle, const std::vector<std::string>& others = {});
void writeExport(std::string_view name, const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                 const ExportOptions& options = {});

}  // namespace stackyard
