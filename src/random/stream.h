// The mulberry32 generator and the ways to spend its draws.
#pragma once

#include <span>
#include <utility>

#include "random/hash.h"

namespace seedmap {

/// A probability in units of 2^-32, so `certain` is 1.
using Probability = std::uint64_t;
constexpr Probability certain = Probability{1} << 32;

/// The seed of the stream that starts with draw `n` of this one.
constexpr Seed seed_after(Seed seed, std::uint32_t n) { return seed + n * 0x6D2B79F5U; }

/// Draw `n` of a stream, which needs no earlier draw.
constexpr Draw draw_at(Seed seed, std::uint32_t n) {
  const std::uint32_t a = seed_after(seed, n + 1);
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

/// `DrawAt(seed, n)` is the generator.
template <Draw (*DrawAt)(Seed, std::uint32_t)>
class BasicStream {
 public:
  explicit constexpr BasicStream(Seed seed, std::uint32_t position = 0)
      : seed_(seed), position_(position) {}

  constexpr Draw next() { return DrawAt(seed_, position_++); }

  /// From 0 to `count - 1`.
  constexpr std::uint32_t below(std::uint32_t count) {
    return static_cast<std::uint32_t>(scale_draw(next(), count));
  }

  /// From `low` to `high`, both included.
  constexpr std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(scale_draw(next(), high - low + 1));
  }

  constexpr bool chance(Probability probability) { return next() < probability; }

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

using Stream = BasicStream<draw_at>;

}  // namespace seedmap
