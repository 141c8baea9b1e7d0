#pragma once

#include <map>
#include <optional>
#include <string>

#include "batch/sources.hpp"

namespace stackyard::cli {

/// The folder of `--moves`, whose lists are named as their puzzles are, but for the extension.
class AnswerFolder {
 public:
  /// Throws an InputError unless it is a folder.
  explicit AnswerFolder(const std::string& path);

  /// The list's bytes. Throws an InputError unless there is exactly one.
  std::string answerFor(const TaskSource& puzzle);

 private:
  std::string prefix_;
  /// The subfolder last looked into, and its files by their names without the extension.
  std::optional<std::string> listed_;
  std::multimap<std::string, std::string> files_;
};

}  // namespace stackyard::cli
