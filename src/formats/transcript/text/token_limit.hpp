#pragma once

#include <cstddef>
#include <string_view>

namespace stackyard::transcript {

/// A list of bare pairs takes about 80 bytes a token to check.
inline constexpr std::size_t kMostTokens = 17'000'000;

void requireWithinLimit(std::size_t tokens);

/// A fast check that throws for most texts with too many tokens, without scanning them.
void refuseOverlongList(std::string_view text, int stacks);

}  // namespace stackyard::transcript
