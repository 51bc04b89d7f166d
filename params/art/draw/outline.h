// Where one terrain ends within a tile that it shares with another.
#pragma once

#include <array>
#include <bitset>

#include "dice.h"

namespace art {

/// Which corners hold the upper terrain: top left, top right, bottom left, bottom right.
using Corners = std::bitset<4>;

constexpr std::array<Point, 4> corner_points{
    {{0, 0}, {tile_size, 0}, {0, tile_size}, {tile_size, tile_size}}};

struct OutlineStyle {
  int wander = 120;           ///< How far the line strays, where 25 is about a pixel.
  int fray = 0;               ///< The same for single pixels, which makes the line ragged.
  bool joins = true;          ///< Whether two opposite corners are bridged or kept apart.
  int waist = tile_size / 2;  ///< The row along which an east-west line runs.
};

/// The line always meets a tile's side at the same spot, so that any two variants join. Between
/// the sides it wanders by its seed.
class Outline {
 public:
  Outline(Corners corners, Seed seed, OutlineStyle style);

  /// Beyond the tile, the line is taken to run straight on.
  [[nodiscard]] bool inside(Point p) const;
  /// Whole pixels to the other terrain, from 1 to `far`.
  [[nodiscard]] int distance(Point p) const;
  /// Steps in one direction to the other terrain, from 1 to `far`.
  [[nodiscard]] int steps(Point p, Point direction) const;

  static constexpr int far = 12;

 private:
  std::array<std::bitset<tile_size>, tile_size> rows_{};
};

}  // namespace art
