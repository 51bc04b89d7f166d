// A slab shows in cells other than its own, so a stack alone does not tell what those look like.
#pragma once

#include "stages/fabric/tile_looks.h"

namespace seedmap {

/// What lies over each cell of a sheet: the parts of slabs, and the tiles above those.
struct Overhangs {
  /// With `wraps`, the sheet's opposite edges are taken to join.
  Overhangs(const Stacks& stacks, const Grid<int>& sheet, const TileLooks& looks, bool wraps);

  /// Indexes of `piles`.
  Grid<int> cells;
  /// Each is bottom first. The first is empty.
  std::vector<std::vector<Overhang>> piles{1};
};

}  // namespace seedmap
