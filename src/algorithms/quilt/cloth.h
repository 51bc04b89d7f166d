// A cloth: 4 x 4 square blocks, which can be laid side by side in ever new orders.
//
// Each corner of a block is of one of two sorts, and what lies along a side follows from the
// corners at its ends. The cloth has a block for each of the 16 combinations, arranged so that it
// also joins itself all round. A world gives each point of its grid a sort at random.
#pragma once

#include "algorithms/quilt/fabric.h"
#include "random/hash.h"

namespace seedmap::quilt {

constexpr int blocks_across = 4;

/// The block of the cloth that lies at this place in the world.
Block cloth_block(Block place, Seed seed);

/// How much of the blocks' sides differs from what their corners promise. In a cloth as it was
/// woven that is next to nothing.
int unlike_percent(const Fabric& fabric, const Cells& cloth);

/// `work` is about the number of cells that may be looked at. It may not do for all seams.
Cells weave_cloth(const Fabric& fabric, int block_side, std::int64_t work, Seed seed, int threads);

}  // namespace seedmap::quilt
