#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/text.hpp"

namespace stackyard::cli {

/// The text of one task, as it was found.
struct TaskSource {
  /// Its file, and after a colon its line.
  std::string name;
  bool isLine = false;
  /// A whole file's path from the folder that was given, or else its own name.
  std::string relativePath;
  std::string text;
  /// Why it couldn't be read; usually empty.
  Text error;
};

struct SourceVisitor {
  /// Returns whether to go on.
  std::function<bool(TaskSource source)> take;
  /// Runs an action that may have to wait for another program. If it doesn't, the reading ends.
  std::function<void(const std::function<void()>& action)> await;
};

/// Reads the tasks in files, folders and JSON Lines one at a time, a folder's in the order of their names.
void forEachSource(std::span<const std::string> paths, const SourceVisitor& visitor);

/// Nothing if counting would use up a stream.
std::optional<std::uint64_t> countSources(std::span<const std::string> paths);

/// The names in a folder but the hidden ones, sorted; those of folders end in a slash. Throws an InputError.
std::vector<std::string> entriesOf(const std::string& folder);

/// The folder with a slash at its end.
std::string asPrefix(const std::string& folder);

}  // namespace stackyard::cli
