// The order in which the cells of a puzzle are decided.
#pragma once

#include <vector>

#include "algorithms/wfc/solver/solver.h"

namespace seedmap::wfc {

/// The open cells, numbered in row order, as a shrinking circle about a random centre meets them.
///
/// The undecided area stays convex, so it has no pockets that nothing fits; the usual "fewest
/// shapes first" makes many. And since tiles are a little more or less likely by the direction in
/// which the front moves, a scanline or a fixed centre would show the block grid in the map.
std::vector<int> closing_circle(const Cells& puzzle, Stream& stream);

/// For a puzzle whose open cells all lie in `part`, which is counted from its corner.
std::vector<int> closing_circle(const Cells& puzzle, Rect part, Stream& stream);

}  // namespace seedmap::wfc
