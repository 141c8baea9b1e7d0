#pragma once

#include <span>

#include "export/stage_figure.hpp"

namespace stackyard::svg {

struct Frame {
  /// A whole file. All frames have one size.
  std::string document;
  double seconds = 0;
};

/// Plays from each of the steps to the next at the player's speed, and cuts where that one doesn't follow it.
std::vector<Frame> animate(const Document& document, Stage& stage, std::span<const StepOrStart> steps);

}  // namespace stackyard::svg
