#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/check/check.hpp"

/// Reading the moves out of whatever a program printed. docs/checking.md tells how it goes about it.
namespace stackyard::transcript {

struct Transcript {
  /// As decoded; the moves' lines refer to it.
  std::string text;
  std::shared_ptr<const Puzzle> puzzle;
  bool inferred = false;
  MoveList list;
  Interpretation reading;
  std::vector<Interpretation> alternatives;
  std::optional<Interpretation> suggestion;
};

/// Throws an InputError for text without moves, or an override that doesn't fit it.
Transcript readTranscript(std::string_view bytes, const Settings& settings, std::string_view override);

}  // namespace stackyard::transcript
