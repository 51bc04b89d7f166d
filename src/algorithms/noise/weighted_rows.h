// The inner loop of noise: a weighted sum of rows.
#pragma once

#include <cstdint>
#include <span>

namespace seedmap {

/// Two signed numbers of 16 bits. Processors multiply two pairs and add the products in one step.
using Pair = std::uint32_t;

constexpr Pair pair_of(int first, int second) {
  return (static_cast<Pair>(first) & 0xFFFF) | static_cast<Pair>(second) << 16;
}

/// Gives column i the value upper[i] * upper_weights + lower[i] * lower_weights.
struct WeightedRows {
  const Pair* upper;
  const Pair* lower;
  Pair upper_weights;
  Pair lower_weights;
};

/// Rows are as long as a multiple of this.
constexpr int row_unit = 32;

enum class Summed { Values, Magnitudes };

void sum_rows(std::span<const WeightedRows> terms, Summed summed, std::span<int> sums);

}  // namespace seedmap
