#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "core/cost.hpp"
#include "core/position.hpp"
#include "core/text.hpp"

namespace stackyard {

/// Crane time. Whole numbers add up alike in any order, and these are fine enough to be right to the millisecond.
using Nanoseconds = std::int64_t;
inline constexpr Nanoseconds kSecond = 1'000'000'000;
inline constexpr Nanoseconds kMillisecond = kSecond / 1000;

/// How long a crane has worked, and where that has left it.
struct CraneState {
  Nanoseconds elapsed = 0;
  /// As its puzzle numbers the places; kUnstated before the first lift.
  int place = kUnstated;

  auto operator<=>(const CraneState&) const = default;
};

/// The amount of a `Cost` that counts time.
constexpr std::int64_t toMilliseconds(Nanoseconds time) { return (time + kMillisecond / 2) / kMillisecond; }
Nanoseconds timeOf(const Cost& cost);
constexpr double toSeconds(Nanoseconds time) { return static_cast<double>(time) / kSecond; }

/// "371.474"
std::string writeSeconds(Nanoseconds time);
/// "45.6 s", "6 min 11.5 s", "23 h 52 min 10 s"
Text timeInWords(Nanoseconds time);

}  // namespace stackyard
