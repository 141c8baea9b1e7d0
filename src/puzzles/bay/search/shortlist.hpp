#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/bay/search/relocation.hpp"

namespace stackyard::bay {

/// A move from one of the beam's states, in one number that sorts by estimate and has no ties:
///
///   estimate: 28 bits | state: 21 | from: 7 | to: 7 | fixes: 1
class Proposal {
 public:
  static constexpr int kMostStates = 1 << 21;

  Proposal() = default;
  Proposal(float estimate, int state, int from, int to, bool fixes)
      : bits_((static_cast<std::uint64_t>(static_cast<int>(std::clamp((estimate + kOffset) * kScale, 0.0F, kWorst)))
               << 36U) |
              (static_cast<std::uint64_t>(state) << 15U) | (from << 8) | (to << 1) | (fixes ? 1 : 0)) {}

  /// The estimate as a whole number.
  [[nodiscard]] int grade() const { return static_cast<int>(bits_ >> 36U); }
  [[nodiscard]] float estimate() const { return (static_cast<float>(grade()) / kScale) - kOffset; }
  [[nodiscard]] int state() const { return static_cast<int>((bits_ >> 15U) % kMostStates); }
  [[nodiscard]] Relocation relocation() const {
    return {static_cast<int>((bits_ >> 8U) & 127U), static_cast<int>((bits_ >> 1U) & 127U)};
  }
  [[nodiscard]] bool fixes() const { return (bits_ & 1U) != 0; }

  auto operator<=>(const Proposal&) const = default;

 private:
  static constexpr float kOffset = 2048;
  static constexpr float kScale = 1024;
  static constexpr float kWorst = 0x1.fp27F;

  std::uint64_t bits_ = 0;
};

/// Keeps the best proposals out of many.
class Shortlist {
 public:
  void reset(int size);

  /// Proposals with this estimate or a higher one are dropped.
  [[nodiscard]] float threshold() const { return threshold_; }

  void offer(float estimate, int state, int from, int to, bool fixes) {
    if (estimate >= threshold_) return;
    proposals_.emplace_back(estimate, state, from, to, fixes);
    if (proposals_.size() >= 2 * size_) trim();
  }

  /// The best first.
  std::span<const Proposal> sorted();

 private:
  void trim();

  std::size_t size_ = 0;
  float threshold_ = 0;
  std::vector<Proposal> proposals_;
  std::vector<Proposal> spare_;
  std::vector<int> binEnds_;
};

}  // namespace stackyard::bay
