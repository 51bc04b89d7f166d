// The world without an edge: blocks in four phases, each solved against what the earlier ones left.
//
//   0 2 0 2     Blocks of one phase never touch, so they can be solved in any order. Each is solved
//   3 1 3 1     together with a margin that overlaps its neighbours, which hides the joins. Along
//   0 2 0 2     any line of joins the later block changes sides, so no stripe builds up.
#pragma once

#include <array>

#include "core/geometry.h"

namespace seedmap::wfc {

constexpr int phase_count = 4;

/// The first block of each phase.
using PhaseOrder = std::array<Block, phase_count>;
constexpr PhaseOrder diagonal_phases{{{0, 0}, {1, 1}, {1, 0}, {0, 1}}};
/// A window needs fewer blocks around it than with the order above. But every other row is solved
/// first, and so has more of the background in it. That does no harm if the background is stirred.
constexpr PhaseOrder row_phases{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

struct Phases {
  int block;
  int margin;

  /// The blocks of one phase, each with its margin. They start on multiples of the block's side,
  /// so that a chunk of that size touches two each way and not three.
  PatchGrid patches(int phase) const {
    const int side = block + 2 * margin;
    const Block first = diagonal_phases[phase];
    return {2 * block, {first.x * block, first.y * block, side, side}};
  }

  Block block_in(Rect patch) const { return BlockGrid{block}.block_at({patch.x, patch.y}); }

  /// The smallest block that keeps a cell between the patches of one phase.
  static int least_block(int margin) { return 2 * margin + 1; }
};

}  // namespace seedmap::wfc
