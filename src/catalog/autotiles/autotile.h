// An autotile: the tiles that draw one terrain against another, lying in a known arrangement.
#pragma once

#include <optional>

#include "catalog/adjacency.h"
#include "core/geometry.h"
#include "core/text.h"

namespace seedmap::autotiles {

/// Where a tile has the inside terrain: one bit for each position of a WangId, so 1 is the top, 2
/// the top right, 4 the right and so on clockwise.
using Mask = int;
constexpr Mask all_inside = 255;
constexpr Mask corner_bits = 0b10101010;
constexpr Mask edge_bits = 0b01010101;

/// By Side: the tile that has the outside all along that side.
constexpr std::array<Mask, 4> straight_rims = {124, 241, 199, 31};

/// Clockwise from the top left, which is how parameter files list corners.
constexpr std::array<Corner, 4> listed_corners = {TopLeft, TopRight, BottomRight, BottomLeft};

/// Positions wrap around.
constexpr bool is_inside(Mask mask, int position) { return (mask >> (position + 8) % 8 & 1) != 0; }

/// The tile of a blob that has these corners: an edge is inside if either of its ends is.
constexpr Mask with_edges(Mask corners) {
  return (corners | corners >> 1 | corners << 1 | corners >> 7) & all_inside;
}

/// One line of a catalog entry's `autotiles`. Numbers are indexes in the sheet.
struct Autotile {
  std::string layout;
  /// The top left tile.
  int at = 0;
  std::string inside{};
  std::string outside = no_terrain;
  /// More tiles that are wholly inside.
  std::vector<int> variants{};

  /// The rest is for a box alone.
  Size size{3, 3};
  std::optional<int> middle{};
  /// Its eight outer tiles, clockwise from the top left, where they do not lie around `at`, which
  /// is then its middle; or none.
  std::vector<int> rim{};
  /// Four tiles with the outside in one corner, in the order of `listed_corners`; or none.
  std::vector<int> inner{};
};

}  // namespace seedmap::autotiles
