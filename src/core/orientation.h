// The eight ways to lay a tile down.
#pragma once

#include <utility>

#include "core/geometry.h"

namespace seedmap {

/// Quarter turns anticlockwise, plus `mirror` if it is then mirrored left to right.
using Orientation = int;
constexpr Orientation mirror = 4;
constexpr int orientation_count = 8;

/// The one orientation that does what `first` and then `second` do.
constexpr Orientation composed(Orientation first, Orientation second) {
  const int turns = first + (first & mirror ? -second : second);
  return ((first ^ second) & mirror) | (turns & 3);
}

/// Whether a symmetry of 1, 2, 4 or 8 includes the orientation. 2 mirrors left and right, and 4 top
/// and bottom too.
constexpr bool within_symmetry(Orientation orientation, int symmetry) {
  return orientation % (orientation_count / symmetry) == 0;
}

/// Tiled keeps an orientation in the top bits of a tile's id: horizontal, vertical and diagonal.
constexpr std::uint32_t tiled_flags(Orientation orientation) {
  constexpr std::uint32_t turns[] = {0b000, 0b011, 0b110, 0b101};
  return (turns[orientation & 3] ^ (orientation & mirror)) << 29;
}

constexpr Orientation tiled_orientation(std::uint32_t id) {
  Orientation orientation = 0;
  while (tiled_flags(orientation) != (id & 0xE0000000U)) ++orientation;
  return orientation;
}

/// Of the same three flags, given apart. Godot's mean what Tiled's do.
constexpr Orientation flipped_orientation(bool horizontal, bool vertical, bool diagonal) {
  return tiled_orientation((horizontal * 4U + vertical * 2U + diagonal) << 29);
}

/// Where a cell of a rectangle of this size goes when the whole is laid down so.
constexpr Cell oriented_cell(Cell cell, Size size, Orientation orientation) {
  for (int turn = 0; turn < (orientation & 3); ++turn) {
    cell = {cell.y, size.width - 1 - cell.x};
    size = {size.height, size.width};
  }
  return {orientation & mirror ? size.width - 1 - cell.x : cell.x, cell.y};
}

/// `Picture` is anything with `turned()` and `mirrored()`.
template <class Picture>
Picture oriented(Picture picture, Orientation orientation) {
  for (int turn = 0; turn < (orientation & 3); ++turn) picture = picture.turned();
  return orientation & mirror ? picture.mirrored() : std::move(picture);
}

}  // namespace seedmap
