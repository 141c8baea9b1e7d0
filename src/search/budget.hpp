#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/settings.hpp"

namespace stackyard {

inline constexpr std::size_t kSearchMemory = std::size_t{1} << 30U;
inline constexpr std::size_t kSearchMemoryInPage = kSearchMemory / 2;

/// What a search may use up.
struct Budget {
  double seconds = 10;
  /// Nodes. Where this is given, the clock is ignored.
  std::optional<std::uint64_t> work;
  /// Bytes for the whole program, so a search must use less.
  std::size_t memory = kSearchMemory;
  /// How many workers may share the search. A `work` budget gives one result for any number.
  int threads = 1;
  /// If given, each search on this budget adds its nodes here.
  std::uint64_t* meter = nullptr;
};

/// From `time` and `work`, for one thread.
Budget readBudget(const Settings& settings);
/// The setting `threads`, or else all the `cores`.
int readThreads(const Settings& settings, int cores);

}  // namespace stackyard
