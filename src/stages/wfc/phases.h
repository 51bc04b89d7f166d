// The world without an edge: blocks in four phases, each solved against what the earlier ones left.
//
//   0 1 0 1     Blocks of one phase never touch, so they can be solved in any order. Each is solved
//   3 2 3 2     together with a margin that overlaps its neighbours, which hides the joins.
//   0 1 0 1
#pragma once

#include "stages/wfc/background.h"

namespace seedmap::wfc {

constexpr int phase_count = 4;

struct Phases {
  int block;
  int margin;

  /// Squares two blocks wide, each with one block of the phase at its centre.
  BlockGrid squares(int phase) const {
    const Cell corner = first_block(phase);
    return {2 * block, {corner.x * block - block / 2, corner.y * block - block / 2}};
  }

  /// The block at the centre of a square, with its margin and one more ring of cells.
  Rect puzzle_in(Rect square) const {
    return Rect{square.x + block / 2, square.y + block / 2, block, block}.padded(margin + 1);
  }

  Block block_in(Rect square) const {
    return BlockGrid{block}.block_at({square.x + block, square.y + block});
  }

  /// The smallest block whose puzzle fits its square.
  static int least_block(int margin) { return 2 * (margin + 1); }

 private:
  static Cell first_block(int phase) { return {phase == 1 || phase == 2 ? 1 : 0, phase / 2}; }
};

}  // namespace seedmap::wfc
