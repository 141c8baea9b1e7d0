#pragma once

#include <chrono>

namespace stackyard {

/// The part of a frame that a figure may spend on work that can wait for the next.
class TimeSlice {
 public:
  explicit TimeSlice(int milliseconds = 3)
      : end_(std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds)) {}

  [[nodiscard]] bool over() const { return std::chrono::steady_clock::now() >= end_; }

  /// Calls `work` until it returns false, for being done, or the time is over. Returns whether it is done.
  template <class Work>
  [[nodiscard]] bool finish(Work work) const {
    while (work()) {
      if (over()) return false;
    }
    return true;
  }

 private:
  std::chrono::steady_clock::time_point end_;
};

}  // namespace stackyard
