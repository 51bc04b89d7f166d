// Turns stacks into the motifs that quilting works with.
#pragma once

#include "algorithms/quilt/fabric.h"
#include "stages/fabric/tile_looks.h"

namespace seedmap {

/// With `wraps`, each sheet's opposite edges are taken to join. Refuses too many motifs.
quilt::Fabric fabric_of(const Stacks& stacks, const std::vector<Grid<int>>& sheets,
                        const TileLooks& looks, bool wraps);

}  // namespace seedmap
