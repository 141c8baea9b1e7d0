#pragma once

#include <optional>

#include "formats/transcript/template_index.hpp"

namespace stackyard::transcript {

struct RatedHypothesis {
  Hypothesis hypothesis;
  Orientation orientation = Orientation::unknown;
  /// How much its pairs look and replay like moves: nearly 3 for sentences that solve the puzzle.
  double quality = 0;
  int count = 0;

  [[nodiscard]] double weight() const { return count * quality * (quality < 0 ? -quality : quality); }
};

/// The template that best explains the beginning of the text as a list of moves, if any does.
std::optional<RatedHypothesis> findHypothesis(const Scan& scan, Replayer& replayer);

}  // namespace stackyard::transcript
