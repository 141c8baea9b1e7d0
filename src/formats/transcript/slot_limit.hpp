#pragma once

#include <cstddef>
#include <string_view>

namespace stackyard::transcript {

/// A list of bare pairs takes about 80 bytes a slot to check.
inline constexpr std::size_t kMostSlots = 17'000'000;

void requireWithinLimit(std::size_t slots);

/// Throws at a glance for most of the texts that a scan would find to be past its limit.
void refuseOverlongList(std::string_view text, int stacks);

}  // namespace stackyard::transcript
