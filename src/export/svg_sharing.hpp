#pragma once

#include <span>
#include <string>
#include <vector>

#include "export/svg_elements.hpp"

namespace stackyard::svg {

struct Shared {
  /// A `defs` element.
  std::string definitions;
  /// The markup of each group, which refers to it.
  std::vector<std::string> groups;
};

/// Writes only once a shape that recurs in several places, and a run of shapes that several groups have in common.
Shared shareRepeats(std::span<const std::vector<Element>> groups);

}  // namespace stackyard::svg
