// A cloth: a row of square blocks, which all have the same outermost cells and join themselves all
// round. So any block may lie beside any other, and a world picks each at random.
#pragma once

#include "algorithms/quilt/fabric.h"
#include "random/hash.h"

namespace seedmap::quilt {

/// Which of so many blocks lies at this place. Given two or more, none lies beside itself.
int cloth_block(Block place, int blocks, Seed seed);

/// How much of the blocks' sides does not join the first block. In a cloth as it was woven that is
/// next to nothing.
int unlike_percent(const Fabric& fabric, const Cells& cloth);

/// `work` is about the number of cells that may be looked at. It may not do for all seams.
/// Little work gives fewer blocks.
Cells weave_cloth(const Fabric& fabric, std::int64_t work, Seed seed, int threads);

}  // namespace seedmap::quilt
