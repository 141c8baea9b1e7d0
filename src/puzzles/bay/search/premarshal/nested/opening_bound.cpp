#include "puzzles/bay/search/premarshal/nested/opening_bound.hpp"

#include <utility>

namespace stackyard::bay::marshal {

void OpeningBound::read(const Piles& piles, const PackedState& state) {
  for (tiers_ = 0; tiers_ < kWindow && byteMask(state.counts > bytesOf(tiers_)) != 0; ++tiers_) {
    const ByteVector levels = piles.tier(tiers_);
    ByteBits bit = ByteBits{} + 1;
    // Of two equal levels the upper counts as the higher, for they may follow each other in a chain.
    for (int below = 0; below < tiers_; ++below) {
      const ByteBits falls = asByteBits(levels_[below] > levels);
      bit += bit & falls;
      bits_[below] += bits_[below] & ~falls;
    }
    levels_[tiers_] = levels;
    bits_[tiers_] = bit;
  }
}

bool OpeningBound::allows(const PackedState& state, int slack) {
  steps_ = 0;
  leaving_ = ByteBits{};
  ByteVector tier{};
  for (int index = 0; index < tiers_; ++index, tier += 1) {
    present_[index] = bits_[index] & asByteBits(state.counts > tier);
    leaving_ |= present_[index];
  }
  Opened opened{.closed = state.closedStacks()};
  for (const int stack : Lanes(state.openStacks())) open(opened, state.cap(stack));
  return order(state, opened, slack);
}

inline void OpeningBound::open(Opened& opened, int cap) const {
  if (cap == 0) return;
  ByteBits fitting{};
  for (int tier = 0; tier < tiers_; ++tier) fitting |= bits_[tier] & asByteBits(levels_[tier] <= bytesOf(cap));
  // The sets are nested, so union and intersection sort them.
  for (ByteBits& wider : opened.fitting) fitting &= std::exchange(wider, wider | fitting);
  ++opened.count;
}

/// Schensted insertion, with a set of bits for each row.
template <int kRows>
ByteVector OpeningBound::countStrays(const Opened& opened) const {
  std::array<ByteBits, kRows> rows{};
  ByteBits chained{};
  for (int tier = tiers_ - 1; tier >= 0; --tier) {
    ByteBits carried = present_[tier];
    for (int row = 0; row < kRows; ++row) {
      const ByteBits entering = carried & opened.fitting[row];
      const ByteBits lower = rows[row] & -entering;
      carried = lower & -lower;
      rows[row] ^= entering | carried;
    }
    if constexpr (kRows == kChains) chained |= carried & opened.fitting[kChains];
  }
  for (const ByteBits row : rows) chained |= row;
  return byteBitCounts(leaving_ & ~chained);
}

/// Opening a stack never adds strays to another, so those that have none open at once.
bool OpeningBound::order(const PackedState& state, Opened opened, int slack) {
  constexpr int kMostSteps = 100;
  while (opened.closed != 0 && ++steps_ < kMostSteps) {
    ByteVector strays = state.counts;
    if (opened.count > 0) strays = opened.count == 1 ? countStrays<1>(opened) : countStrays<kChains>(opened);
    const unsigned free = byteMask(strays == 0) & opened.closed;
    if (free == 0) {
      for (const int stack : Lanes(byteMask(strays <= bytesOf(slack)) & opened.closed)) {
        Opened next = opened;
        next.closed ^= 1U << stack;
        open(next, state.cap(stack));
        if (order(state, next, slack - strays[stack])) return true;
      }
      return false;
    }
    opened.closed ^= free;
    if (opened.closed == 0) break;
    for (const int stack : Lanes(free)) open(opened, state.cap(stack));
  }
  return true;
}

}  // namespace stackyard::bay::marshal
