// Blocks whose corners are moved at random, so that their joins make no grid.
//
// Tiles are a little more or less likely beside a join than elsewhere. Each line of the grid drifts
// as a whole, so that no column or row of the map has more joins than another. Each corner then
// wobbles on its own, which breaks the lines up. A block is the rectangle around its four corners.
#pragma once

#include "algorithms/wfc/endless/phases.h"
#include "random/hash.h"

namespace seedmap::wfc {

class Stagger {
 public:
  /// Neighbours overlap by about twice the margin, as they do in `phases`.
  Stagger(Phases phases, PhaseOrder order);

  /// For each block of one phase, a square that holds it and its ring wherever its corners fall.
  PatchGrid patches(int phase) const;

  /// Takes a patch, or its block with the ring.
  Block block_in(Rect patch) const { return BlockGrid{side_}.block_at({patch.x, patch.y}); }
  Rect cells_of(Block block, Seed seed) const;

 private:
  int side_;
  PhaseOrder order_;
  /// The least by which two neighbours overlap.
  int overlap_;
  int wobble_;
  int drift_;
  /// From a corner of the grid to that of a patch. It lets a chunk touch as few as it can.
  int offset_;
};

}  // namespace seedmap::wfc
