#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "search/simd.hpp"

namespace stackyard::bay::retrieval {

/// A stack, as a handle on its top cell in a StackStore:
///
///     bits 31-21  the earliest rank in the stack, or kNever if it is empty
///     bit  20     whether the stack is full
///     bit  19     whether it has one free slot
///     bits 18-0   the cell's index
///
/// So the least handle of a bay is a stack that holds a due container.
using Top = std::uint32_t;

inline constexpr unsigned kRankShift = 21;
inline constexpr Top kFull = 1U << 20U;
inline constexpr Top kNearlyFull = 1U << 19U;
inline constexpr int kMostCells = 1 << 19;
/// Later than every rank.
inline constexpr int kNever = 2047;

inline Top topOf(int earliestRank, int room, std::uint32_t cell) {
  return static_cast<Top>(earliestRank) << kRankShift | std::max(2 - room, 0) * kNearlyFull | cell;
}
inline int earliest(Top top) { return static_cast<int>(top >> kRankShift); }
inline bool hasRoom(Top top) { return (top & kFull) == 0; }
/// Whether the stack *accepts* the rank: it has room, and a container of that rank would be well placed on it.
inline bool accepts(Top top, int rank) { return earliest(top) >= rank && hasRoom(top); }

/// A view of one position in a BayBuffer: a handle for each stack, padded to whole SIMD vectors with stacks that are
/// full and never due.
class BayView {
 public:
  Top& operator[](int stack) const { return tops_[stack]; }
  [[nodiscard]] Top* begin() const { return tops_; }
  [[nodiscard]] Top* end() const { return tops_ + stacks_; }

  /// A stack that holds a due container.
  [[nodiscard]] Top due() const {
    SimdVector least = load(0);
#pragma GCC unroll 1
    for (int first = kLanes; first < stacks_; first += kLanes) least = simd::min(least, load(first));
    return simd::minOfFour(least);
  }

  /// The latest rank that some stack accepts; −1 if all are full.
  [[nodiscard]] int latestAccepted() const {
    SignedVector latest = acceptLimits(0);
#pragma GCC unroll 1
    for (int first = kLanes; first < stacks_; first += kLanes) latest = simd::max(latest, acceptLimits(first));
    return simd::maxOfFour(latest);
  }

  /// How many stacks accept the rank.
  [[nodiscard]] int countAccepting(int rank) const {
    SignedVector count{};
#pragma GCC unroll 1
    for (int first = 0; first < stacks_; first += kLanes) count -= acceptLimits(first) >= rank;
    return simd::sumOfFour(count);
  }

  /// The best destination for a container from `from`: the tightest fit among the stacks that accept it, or else the
  /// stack whose earliest container leaves last. A blocker takes a stack's last free slot only as a last resort. −1 if
  /// all are full.
  [[nodiscard]] int bestTarget(int rank, int from, int except = -1) const {
    // Each lane packs a penalty and a stack's index; it is all ones for an excluded stack.
    constexpr int kStackBits = 7;
    SimdVector best = ~SimdVector{};
    SignedVector stacks{0, 1, 2, 3};
#pragma GCC unroll 1
    for (int first = 0; first < stacks_; first += kLanes, stacks += kLanes) {
      const SimdVector tops = load(first);
      const SignedVector gap = std::bit_cast<SignedVector>(tops >> kRankShift) - rank;
      const SignedVector misfit = gap >= 0 ? gap : (std::bit_cast<SignedVector>(tops & kNearlyFull) | kNever) - gap;
      const SignedVector barred = fullOnes(tops) | (stacks == from) | (stacks == except);
      best = simd::min(best, std::bit_cast<SimdVector>(misfit << kStackBits | stacks | barred));
    }
    const Top least = simd::minOfFour(best);
    return least == ~Top{0} ? -1 : static_cast<int>(least % (1U << kStackBits));
  }

  void assign(BayView other) const {
#pragma GCC unroll 1
    for (int first = 0; first < stacks_; first += kLanes) {
      const SimdVector vector = other.load(first);
      std::memcpy(tops_ + first, &vector, sizeof vector);
    }
  }

  /// Copies this position to the next place in the buffer, which a recursion uses as its stack.
  [[nodiscard]] BayView child() const {
    const BayView next(tops_ + padded(stacks_), stacks_);
    next.assign(*this);
    return next;
  }

  /// Writes the handles, sorted by earliest rank, to the next place in the buffer.
  [[nodiscard]] BayView sorted() const {
    const BayView next(tops_ + padded(stacks_), stacks_);
    for (const Top top : *this) {
      SimdVector earlier{};
#pragma GCC unroll 1
      for (int first = 0; first < stacks_; first += kLanes) earlier -= std::bit_cast<SimdVector>(load(first) < top);
      next.tops_[simd::sumOfFour(earlier)] = top;
    }
    return next;
  }

  /// Like `child`, but one place further, beyond the `sorted` handles.
  [[nodiscard]] BayView childPastSorted() const {
    const BayView next(tops_ + 2 * padded(stacks_), stacks_);
    next.assign(*this);
    return next;
  }

 private:
  friend class BayBuffer;
  static constexpr int kLanes = 4;
  using SimdVector = Top __attribute__((vector_size(kLanes * sizeof(Top))));
  /// A comparison gives −1 in the lanes where it holds and 0 elsewhere.
  using SignedVector = std::int32_t __attribute__((vector_size(sizeof(SimdVector))));

  BayView(Top* tops, int stacks) : tops_(tops), stacks_(stacks) {}
  static int padded(int stacks) { return (stacks + kLanes - 1) & -kLanes; }

  [[nodiscard]] SimdVector load(int first) const {
    SimdVector vector;
    std::memcpy(&vector, tops_ + first, sizeof vector);
    return vector;
  }

  static SignedVector fullOnes(SimdVector tops) { return (tops & kFull) != 0; }
  [[nodiscard]] SignedVector acceptLimits(int first) const {
    return std::bit_cast<SignedVector>(load(first) >> kRankShift) | fullOnes(load(first));
  }

  Top* tops_;
  int stacks_;
};

/// Contiguous storage for positions.
class BayBuffer {
 public:
  BayBuffer(int stacks, int count) : stacks_(stacks) { resize(count); }

  /// Keeps the positions, but invalidates their views.
  void resize(int count) { tops_.resize(static_cast<std::size_t>(count) * BayView::padded(stacks_), ~Top{0}); }
  BayView operator[](int index) {
    return {&tops_[static_cast<std::size_t>(index) * BayView::padded(stacks_)], stacks_};
  }

 private:
  std::vector<Top> tops_;
  int stacks_;
};

}  // namespace stackyard::bay::retrieval
