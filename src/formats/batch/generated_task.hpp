#pragma once

#include <cstdint>
#include <string>

#include "core/catalogue.hpp"
#include "core/puzzle.hpp"

namespace stackyard {

/// A line of what `generate` prints.
struct GeneratedTask {
  std::string json;
  /// The same for the same task, on every machine and in every language.
  std::uint64_t hash = 0;
};

GeneratedTask writeGeneratedTask(const Puzzle& puzzle, const Count& optimum, const Catalogue& catalogue);

}  // namespace stackyard
