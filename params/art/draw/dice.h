// Chance that is the same on every machine, so that redrawing the art changes no pixel.
#pragma once

#include <cstdint>
#include <string_view>

#include "geometry.h"

namespace art {

using Seed = std::uint32_t;

constexpr Seed mix(Seed seed, int value) {
  Seed h = (seed ^ static_cast<Seed>(value)) * 0x9E3779B1U + 0x7F4A7C15U;
  h = (h ^ h >> 15U) * 0x85EBCA6BU;
  return h ^ h >> 13U;
}

constexpr Seed seed_of(std::string_view name) {
  Seed seed = 0;
  for (const char letter : name) {
    seed = mix(seed, letter);
  }
  return seed;
}

/// A number from 0 to count - 1 that belongs to a place.
constexpr int speckle(Seed seed, Point p, int count) {
  return static_cast<int>(mix(mix(seed, p.x), p.y) % static_cast<Seed>(count));
}

/// Smooth noise from -128 to 128 that repeats from tile to tile. `cell` divides the tile size.
constexpr int ripple(Seed seed, Point p, int cell) {
  const int cells = tile_size / cell;
  const auto knot = [&](int dx, int dy) {
    return speckle(seed, {(p.x / cell + dx) % cells, (p.y / cell + dy) % cells}, 257) - 128;
  };
  const auto row = [&](int dy) {
    return knot(0, dy) * (cell - p.x % cell) + knot(1, dy) * (p.x % cell);
  };
  return (row(0) * (cell - p.y % cell) + row(1) * (p.y % cell)) / (cell * cell);
}

/// Roll at most once among a call's arguments: compilers evaluate those in different orders.
class Dice {
 public:
  explicit Dice(Seed seed) : state_(seed) {}

  Seed next() { return state_ = mix(state_, 1); }
  int roll(int low, int high) {
    return low + static_cast<int>(next() % static_cast<Seed>(high - low + 1));
  }
  bool one_in(int count) { return roll(1, count) == 1; }
  Point within(Rect area) { return {roll(area.x, area.right()), roll(area.y, area.bottom())}; }
  template <class List>
  auto pick(const List& list) {
    return list[next() % list.size()];
  }

 private:
  Seed state_;
};

}  // namespace art
