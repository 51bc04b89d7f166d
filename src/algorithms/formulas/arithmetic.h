// Fixed-point arithmetic that saturates, so that no expression overflows or divides by zero.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "core/roots.h"

namespace seedmap::fixed {

using Number = std::int64_t;
constexpr int bits = 16;
constexpr Number one = Number{1} << bits;
/// Just under 2^31 wholes: the way across the world.
constexpr Number most = (Number{1} << 47) - 1;

constexpr Number saturated(Number value) { return std::clamp(value, -most, most); }

/// Rounds down.
inline Number product(Number a, Number b) {
  Number exact = 0;
  if (__builtin_mul_overflow(a, b, &exact)) return (a < 0) == (b < 0) ? most : -most;
  return saturated(exact >> bits);
}

/// Rounds toward zero. Dividing by zero gives the largest number with the sign of `a`, or zero.
inline Number quotient(Number a, Number b) {
  if (b == 0) return a == 0 ? 0 : a < 0 ? -most : most;
  return saturated(a * one / b);
}

/// The length of the way (a, b).
inline Number length(Number a, Number b) {
  a = std::abs(a);
  b = std::abs(b);
  // Long ways lose their fractions, so that the squares fit.
  const int lost = (a | b) >> 30 == 0 ? 0 : 17;
  a >>= lost;
  b >>= lost;
  return saturated(whole_root(a * a + b * b) << lost);
}

}  // namespace seedmap::fixed
