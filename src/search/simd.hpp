#pragma once

/// Operations on the compilers' vector types, for any processor. Clang has most of them built in, and GCC doesn't.
namespace stackyard::simd {

template <class Vector>
Vector min(Vector a, Vector b) {
#if __has_builtin(__builtin_elementwise_min)
  return __builtin_elementwise_min(a, b);
#else
  return a < b ? a : b;
#endif
}

template <class Vector>
Vector max(Vector a, Vector b) {
#if __has_builtin(__builtin_elementwise_max)
  return __builtin_elementwise_max(a, b);
#else
  return a > b ? a : b;
#endif
}

#if __has_builtin(__builtin_reduce_add)

auto minOfFour(auto vector) { return __builtin_reduce_min(vector); }
auto maxOfFour(auto vector) { return __builtin_reduce_max(vector); }
auto sumOfFour(auto vector) { return __builtin_reduce_add(vector); }

#else

auto reduceFour(auto vector, auto combine) {
  vector = combine(vector, __builtin_shufflevector(vector, vector, 2, 3, 0, 1));
  return combine(vector, __builtin_shufflevector(vector, vector, 1, 0, 3, 2))[0];
}
auto minOfFour(auto vector) {
  return reduceFour(vector, [](auto a, auto b) { return min(a, b); });
}
auto maxOfFour(auto vector) {
  return reduceFour(vector, [](auto a, auto b) { return max(a, b); });
}
auto sumOfFour(auto vector) {
  return reduceFour(vector, [](auto a, auto b) { return a + b; });
}

#endif

}  // namespace stackyard::simd
