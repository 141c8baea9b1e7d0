#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/settings.hpp"

namespace stackyard::cli {

enum class Exit : std::uint8_t { success = 0, noSolution = 1, badInput = 2, fault = 3, interrupted = 130 };

/// What the user typed after a command's name.
struct Request {
  /// A file or a link; empty if the flags alone describe the puzzle.
  std::string source;
  /// Flags from the settings table.
  Settings settings;
  /// The command's own flags.
  Settings options;
  std::vector<std::string> moveFiles;
  std::vector<std::string> batchPaths;
};

struct Command {
  std::string_view name;
  Phrase summary;
  std::span<const Setting* const> options;
  bool takesMoves = false;
  /// What runs instead if `--batch` is given. Its options are among these by name.
  const Command* batch = nullptr;
  Exit (*run)(const Request& request) = nullptr;
};

extern constinit const Command kSolve;
extern constinit const Command kShow;
extern constinit const Command kCheck;
extern constinit const Command kLink;
extern constinit const Command kExport;
extern constinit const Command kGenerate;
extern constinit const Command kMark;
extern constinit const Command kSolveBatch;
extern constinit const Command kCheckBatch;

}  // namespace stackyard::cli
