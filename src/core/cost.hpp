#pragma once

#include <compare>
#include <optional>

#include "core/count.hpp"

namespace stackyard {

/// What a solver makes as small as it can: first the resource, and then the amount.
struct Cost {
  /// How much a plan needs of what the task leaves open, such as a pile's places, or the blockers that it leaves
  /// when the time is limited. Nothing if the task leaves nothing open.
  std::optional<int> resource;
  /// The plan's steps, or its milliseconds where the task counts time.
  Count amount;

  std::strong_ordering operator<=>(const Cost&) const = default;
};

}  // namespace stackyard
