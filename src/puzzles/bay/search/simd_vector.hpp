#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "search/simd.hpp"

namespace stackyard::bay {

inline constexpr int kLanes = 8;

/// Eight 16-bit integers in one SSE, NEON or SIMD128 register. A comparison gives −1 in the lanes where it holds and 0
/// elsewhere.
using SimdVector = std::int16_t __attribute__((vector_size(16)));
/// The unsigned counterpart, used for bit sets; its arithmetic may wrap.
using SimdBits = std::uint16_t __attribute__((vector_size(16)));

inline constexpr SimdVector kLaneIndices{0, 1, 2, 3, 4, 5, 6, 7};

constexpr int paddedToVectors(int count) { return (count + kLanes - 1) / kLanes * kLanes; }

inline SimdVector broadcast(int value) { return SimdVector{} + static_cast<std::int16_t>(value); }

inline SimdVector loadVector(const std::int16_t* source) {
  SimdVector vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

inline void storeVector(std::int16_t* target, SimdVector vector) { std::memcpy(target, &vector, sizeof vector); }

inline SimdBits asBits(SimdVector vector) { return std::bit_cast<SimdBits>(vector); }

/// The population count of each lane, summed from bytes because WebAssembly has no wider instruction.
inline SimdVector bitCounts(SimdBits bits) {
#if __has_builtin(__builtin_elementwise_popcount)
  using Bytes = std::uint8_t __attribute__((vector_size(16)));
  const auto counts = std::bit_cast<SimdBits>(__builtin_elementwise_popcount(std::bit_cast<Bytes>(bits)));
#else
  const SimdBits inPairs = bits - ((bits >> 1) & 0x5555);
  const SimdBits inNibbles = (inPairs & 0x3333) + ((inPairs >> 2) & 0x3333);
  const SimdBits counts = (inNibbles + (inNibbles >> 4)) & 0x0F0F;
#endif
  return std::bit_cast<SimdVector>((counts + (counts << 8)) >> 8);
}

/// Combines all lanes. The compiler's own reductions shuffle in ways that WebAssembly engines have no instruction for.
template <class Combine>
int reduce(SimdVector vector, const Combine& combine) {
  using WideVector = std::uint32_t __attribute__((vector_size(16)));
  vector = combine(vector, __builtin_shufflevector(vector, vector, 4, 5, 6, 7, 0, 1, 2, 3));
  vector = combine(vector, __builtin_shufflevector(vector, vector, 2, 3, 0, 1, 6, 7, 4, 5));
  return combine(vector, std::bit_cast<SimdVector>(std::bit_cast<WideVector>(vector) >> 16))[0];
}
inline int leastOf(SimdVector vector) {
  return reduce(vector, [](SimdVector a, SimdVector b) { return simd::min(a, b); });
}
inline int mostOf(SimdVector vector) {
  return reduce(vector, [](SimdVector a, SimdVector b) { return simd::max(a, b); });
}
inline int sumOf(SimdVector vector) {
  return reduce(vector, [](SimdVector a, SimdVector b) { return a + b; });
}

/// A bit for each lane in which a comparison held.
inline unsigned laneMask(SimdVector comparison) {
#if __clang_major__ >= 15
  using Flags = bool __attribute__((ext_vector_type(kLanes)));
  return __builtin_bit_cast(std::uint8_t, __builtin_convertvector(comparison, Flags));
#else
  return sumOf(comparison & SimdVector{1, 2, 4, 8, 16, 32, 64, 128});
#endif
}

}  // namespace stackyard::bay
