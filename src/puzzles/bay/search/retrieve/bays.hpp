#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "search/simd.hpp"

namespace stackyard::bay::retrieval {

/// A stack, as a handle on its top slot in a Yard:
///
///     bits 31-21  the earliest rank in the stack, or kNever if it is empty
///     bit  20     whether the stack is full
///     bit  19     whether it has one free slot
///     bits 18-0   the slot's index
///
/// So the least handle of a bay is a stack that holds a due container.
using Top = std::uint32_t;

inline constexpr unsigned kRankShift = 21;
inline constexpr Top kFull = 1U << 20U;
inline constexpr Top kNearlyFull = 1U << 19U;
inline constexpr int kMostSlots = 1 << 19;
/// Later than every rank.
inline constexpr int kNever = 2047;

inline Top topOf(int earliestRank, int room, std::uint32_t slot) {
  return static_cast<Top>(earliestRank) << kRankShift | std::max(2 - room, 0) * kNearlyFull | slot;
}
inline int earliest(Top top) { return static_cast<int>(top >> kRankShift); }
inline bool hasRoom(Top top) { return (top & kFull) == 0; }
/// Whether a container can land there without blocking.
inline bool welcomes(Top top, int rank) { return earliest(top) >= rank && hasRoom(top); }

/// A view of one position in a row of Bays: a handle for each stack, padded to whole SIMD registers with
/// stacks that are full and never due.
class Bay {
 public:
  Top& operator[](int stack) const { return tops_[stack]; }
  [[nodiscard]] Top* begin() const { return tops_; }
  [[nodiscard]] Top* end() const { return tops_ + stacks_; }

  /// A stack that holds a due container.
  [[nodiscard]] Top due() const {
    Lanes least = load(0);
#pragma GCC unroll 1
    for (int first = kLanes; first < stacks_; first += kLanes) least = simd::min(least, load(first));
    return simd::minOfFour(least);
  }

  /// The latest rank that some stack welcomes; −1 if all are full.
  [[nodiscard]] int refuge() const {
    Numbers latest = refuges(0);
#pragma GCC unroll 1
    for (int first = kLanes; first < stacks_; first += kLanes) latest = simd::max(latest, refuges(first));
    return simd::maxOfFour(latest);
  }

  /// How many stacks welcome the rank.
  [[nodiscard]] int welcoming(int rank) const {
    Numbers count{};
#pragma GCC unroll 1
    for (int first = 0; first < stacks_; first += kLanes) count -= refuges(first) >= rank;
    return simd::sumOfFour(count);
  }

  /// The other stack that suits a container from `from` best: the tightest that welcomes it, or else the one that is
  /// needed last. A stack's last free slot is kept for a container that it welcomes. −1 if all are full.
  [[nodiscard]] int bestTarget(int rank, int from, int except = -1) const {
    // A misfit and a stack in one number, all ones for a stack that is out of the question.
    constexpr int kStackBits = 7;
    Lanes best = ~Lanes{};
    Numbers stacks{0, 1, 2, 3};
#pragma GCC unroll 1
    for (int first = 0; first < stacks_; first += kLanes, stacks += kLanes) {
      const Lanes tops = load(first);
      const Numbers gap = std::bit_cast<Numbers>(tops >> kRankShift) - rank;
      const Numbers misfit = gap >= 0 ? gap : (std::bit_cast<Numbers>(tops & kNearlyFull) | kNever) - gap;
      const Numbers barred = fullOnes(tops) | (stacks == from) | (stacks == except);
      best = simd::min(best, std::bit_cast<Lanes>(misfit << kStackBits | stacks | barred));
    }
    const Top least = simd::minOfFour(best);
    return least == ~Top{0} ? -1 : static_cast<int>(least % (1U << kStackBits));
  }

  void assign(Bay other) const {
#pragma GCC unroll 1
    for (int first = 0; first < stacks_; first += kLanes) {
      const Lanes lanes = other.load(first);
      std::memcpy(tops_ + first, &lanes, sizeof lanes);
    }
  }

  /// Copies this position to the next place in the row, so that a recursion uses the row as its stack.
  [[nodiscard]] Bay child() const {
    const Bay next(tops_ + padded(stacks_), stacks_);
    next.assign(*this);
    return next;
  }

  /// The handles in order of their earliest ranks, in the next place in the row.
  [[nodiscard]] Bay sorted() const {
    const Bay next(tops_ + padded(stacks_), stacks_);
    for (const Top top : *this) {
      Lanes earlier{};
#pragma GCC unroll 1
      for (int first = 0; first < stacks_; first += kLanes) earlier -= std::bit_cast<Lanes>(load(first) < top);
      next.tops_[simd::sumOfFour(earlier)] = top;
    }
    return next;
  }

  /// Like `child`, but one place further, beyond the `sorted` handles.
  [[nodiscard]] Bay childPastSorted() const {
    const Bay next(tops_ + 2 * padded(stacks_), stacks_);
    next.assign(*this);
    return next;
  }

 private:
  friend class Bays;
  static constexpr int kLanes = 4;
  using Lanes = Top __attribute__((vector_size(kLanes * sizeof(Top))));
  /// A comparison gives −1 in the lanes where it holds and 0 elsewhere.
  using Numbers = std::int32_t __attribute__((vector_size(sizeof(Lanes))));

  Bay(Top* tops, int stacks) : tops_(tops), stacks_(stacks) {}
  static int padded(int stacks) { return (stacks + kLanes - 1) & -kLanes; }

  [[nodiscard]] Lanes load(int first) const {
    Lanes lanes;
    std::memcpy(&lanes, tops_ + first, sizeof lanes);
    return lanes;
  }

  static Numbers fullOnes(Lanes tops) { return (tops & kFull) != 0; }
  [[nodiscard]] Numbers refuges(int first) const {
    return std::bit_cast<Numbers>(load(first) >> kRankShift) | fullOnes(load(first));
  }

  Top* tops_;
  int stacks_;
};

/// Room for a row of positions.
class Bays {
 public:
  Bays(int stacks, int count) : stacks_(stacks) { resize(count); }

  /// Keeps the positions, but not views of them.
  void resize(int count) { tops_.resize(static_cast<std::size_t>(count) * Bay::padded(stacks_), ~Top{0}); }
  Bay operator[](int index) { return {&tops_[static_cast<std::size_t>(index) * Bay::padded(stacks_)], stacks_}; }

 private:
  std::vector<Top> tops_;
  int stacks_;
};

}  // namespace stackyard::bay::retrieval
