#include "core/crane_state.hpp"

namespace stackyard {

Nanoseconds timeOf(const Cost& cost) { return static_cast<Nanoseconds>(cost.amount.toUint64()) * kMillisecond; }

std::string writeSeconds(Nanoseconds time) { return decimal(toSeconds(toMilliseconds(time) * kMillisecond), 3); }

Text timeInWords(Nanoseconds time) {
  const std::int64_t tenths = (toMilliseconds(time) + 50) / 100;
  if (const std::int64_t seconds = (tenths + 5) / 10; seconds >= 3600) {
    return tr("{hours} h {minutes} min {seconds} s", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }
  const Text seconds = readable(static_cast<double>(tenths % 600) / 10, 1);
  if (tenths < 600) return tr("{seconds} s", seconds);
  return tenths % 600 == 0 ? tr("{minutes} min", tenths / 600) : tr("{minutes} min {seconds} s", tenths / 600, seconds);
}

}  // namespace stackyard
