// Where water goes on a lattice of heights.
//
// A node is joined to its four neighbours, and each square has one diagonal, so no ways cross.
// Every result depends only on nodes within a stated reach, so it is the same in any window.
#pragma once

#include <array>

#include "core/grid.h"
#include "random/hash.h"

namespace seedmap::drainage {

constexpr std::array<Cell, 8> ways = {
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};
constexpr std::uint8_t no_way = 8;

/// How far water looks for a way out of a hollow.
constexpr int level_reach = 24;

struct Land {
  /// Nodes below this height are sea.
  int sea;
  /// A hollow fills at most this deep. One that is deeper keeps what flows into it.
  int deepest;
  /// Chooses the diagonals, and among the ways down.
  Seed seed;
};

/// The height to which water rises at each node before it finds a way down. `heights` covers
/// `area` padded by `level_reach`.
Cells water_levels(const Land& land, const Cells& heights, Rect area);

struct Flow {
  /// Indexes `ways`, to a node with a lower level. The sea and the bottom of a hollow have none.
  std::uint8_t way;
  /// The nodes that drain through it, and those of the longest way there, with itself. Both stop at
  /// `reach`, and neither falls downstream.
  std::uint8_t catchment;
  std::uint8_t length;
};

/// `levels` covers `area` padded by `reach + 1`, and `reach` is below 128.
Grid<Flow> flows(const Land& land, const Cells& levels, Rect area, int reach);

}  // namespace seedmap::drainage
