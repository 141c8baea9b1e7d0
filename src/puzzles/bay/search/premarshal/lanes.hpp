#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "search/simd.hpp"

namespace stackyard::bay::marshal {

inline constexpr int kLanes = 8;

/// Eight small numbers in one register, such as SSE, NEON or SIMD128 has.
/// A comparison gives −1 in the lanes where it holds and 0 elsewhere.
using Lanes = std::int16_t __attribute__((vector_size(16)));
/// The same as sets of bits, whose arithmetic may wrap.
using BitLanes = std::uint16_t __attribute__((vector_size(16)));

inline constexpr Lanes kLaneIndices{0, 1, 2, 3, 4, 5, 6, 7};

constexpr int inWholeLanes(int count) { return (count + kLanes - 1) / kLanes * kLanes; }

inline Lanes everyLane(int value) { return Lanes{} + static_cast<std::int16_t>(value); }

inline Lanes loadLanes(const std::int16_t* source) {
  Lanes lanes;
  std::memcpy(&lanes, source, sizeof lanes);
  return lanes;
}

inline void storeLanes(std::int16_t* target, Lanes lanes) { std::memcpy(target, &lanes, sizeof lanes); }

inline BitLanes asBits(Lanes lanes) { return std::bit_cast<BitLanes>(lanes); }

/// WebAssembly counts the bits of bytes only.
inline Lanes bitCounts(BitLanes bits) {
#if __has_builtin(__builtin_elementwise_popcount)
  using Bytes = std::uint8_t __attribute__((vector_size(16)));
  const auto counts = std::bit_cast<BitLanes>(__builtin_elementwise_popcount(std::bit_cast<Bytes>(bits)));
#else
  const BitLanes inPairs = bits - ((bits >> 1) & 0x5555);
  const BitLanes inNibbles = (inPairs & 0x3333) + ((inPairs >> 2) & 0x3333);
  const BitLanes counts = (inNibbles + (inNibbles >> 4)) & 0x0F0F;
#endif
  return std::bit_cast<Lanes>((counts + (counts << 8)) >> 8);
}

/// Combines all lanes. The compiler's own reductions shuffle in ways that WebAssembly engines have no instruction for.
template <class Combine>
int reduce(Lanes lanes, const Combine& combine) {
  using WideLanes = std::uint32_t __attribute__((vector_size(16)));
  lanes = combine(lanes, __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3));
  lanes = combine(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 6, 7, 4, 5));
  return combine(lanes, std::bit_cast<Lanes>(std::bit_cast<WideLanes>(lanes) >> 16))[0];
}
inline int leastOf(Lanes lanes) {
  return reduce(lanes, [](Lanes a, Lanes b) { return simd::min(a, b); });
}
inline int mostOf(Lanes lanes) {
  return reduce(lanes, [](Lanes a, Lanes b) { return simd::max(a, b); });
}
inline int sumOf(Lanes lanes) {
  return reduce(lanes, [](Lanes a, Lanes b) { return a + b; });
}

/// A bit for each lane in which a comparison held.
inline unsigned laneMask(Lanes comparison) {
#if __clang_major__ >= 15
  using Flags = bool __attribute__((ext_vector_type(kLanes)));
  return __builtin_bit_cast(std::uint8_t, __builtin_convertvector(comparison, Flags));
#else
  return sumOf(comparison & Lanes{1, 2, 4, 8, 16, 32, 64, 128});
#endif
}

}  // namespace stackyard::bay::marshal
