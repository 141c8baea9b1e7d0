#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/puzzle_file.hpp"

namespace stackyard {

/// One task of a batch: a puzzle file, or a line of JSON Lines.
class BatchTask {
 public:
  /// Each throws an InputError for text that is malformed, but not yet for bad settings.
  static BatchTask inLine(std::string_view line);
  static BatchTask inFile(std::string_view bytes);

  /// Its own `id` as JSON, a string or a number; empty without one.
  [[nodiscard]] const std::string& id() const { return id_; }
  /// Its `answer`; one that isn't a string, as its JSON.
  [[nodiscard]] const std::optional<std::string>& answer() const { return answer_; }
  /// Whether it lists steps, as a link or a solved puzzle's JSON does. `read` leaves them out.
  [[nodiscard]] bool hasSteps() const { return hasSteps_; }

  /// Its settings, with `flags` for what it leaves out. Throws an InputError.
  [[nodiscard]] PuzzleFile read(const Settings& flags) const;

 private:
  std::string id_;
  std::optional<std::string> answer_;
  bool hasSteps_ = false;
  bool namesPuzzle_ = false;
  bool statesNothing_ = false;
  /// A puzzle file with the settings alone.
  std::string puzzle_;
};

}  // namespace stackyard
