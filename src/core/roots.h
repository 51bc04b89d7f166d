// Square roots of whole numbers.
#pragma once

#include <cmath>
#include <cstdint>

namespace seedmap {

/// Rounded down, for a value from 0 to 2^62. The processor's root is only a first guess, so the
/// result is the same on every machine.
inline std::int64_t whole_root(std::int64_t value) {
  const auto guess = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
  return guess - (guess * guess > value) + ((guess + 1) * (guess + 1) <= value);
}

}  // namespace seedmap
