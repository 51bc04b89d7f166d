// The mulberry32 generator and the ways to spend its draws.
#pragma once

#include <span>
#include <utility>

#include "random/hash.h"

namespace seedmap {

/// A probability in units of 2^-32, so `certain` is 1.
using Probability = std::uint64_t;
constexpr Probability certain = Probability{1} << 32;

/// Draw `n` of a stream, which needs no earlier draw.
constexpr Draw draw_at(Seed seed, std::uint32_t n) {
  const std::uint32_t a = seed + (n + 1) * 0x6D2B79F5U;
  std::uint32_t t = (a ^ a >> 15) * (a | 1);
  t ^= t + (t ^ t >> 7) * (t | 61);
  return t ^ t >> 14;
}

/// A value that belongs to one place and is unrelated to its neighbours'.
constexpr Draw cell_value(Seed seed, int x, int y) { return draw_at(hash2(x, hash2(y, seed)), 0); }

/// floor(draw / 2^32 * count), exact for any 64-bit count.
constexpr std::uint64_t scale_draw(Draw draw, std::uint64_t count) {
  return draw * (count >> 32) + (draw * (count & 0xFFFFFFFFU) >> 32);
}

class Stream {
 public:
  explicit constexpr Stream(Seed seed, std::uint32_t position = 0)
      : seed_(seed), position_(position) {}

  constexpr Draw next() { return draw_at(seed_, position_++); }

  /// From 0 to `count - 1`.
  constexpr std::uint32_t below(std::uint32_t count) {
    return static_cast<std::uint32_t>(scale_draw(next(), count));
  }

  /// From `low` to `high`, both included.
  constexpr std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(scale_draw(next(), high - low + 1));
  }

  constexpr bool chance(Probability probability) { return next() < probability; }

  constexpr std::int64_t roll(int dice, int sides) {
    std::int64_t sum = 0;
    for (int die = 0; die < dice; ++die) sum += between(1, sides);
    return sum;
  }

  template <class T>
  void shuffle(std::span<T> items) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  Seed seed_;
  std::uint32_t position_;
};

/// The next state and draw of the classic linear congruential generator. No map depends on it.
constexpr Draw lcg_next(std::uint32_t state) { return state * 1664525U + 1013904223U; }

}  // namespace seedmap
