// Distances in a straight line to the nearest of many cells.
#pragma once

#include <vector>

#include "core/grid.h"

namespace seedmap {

/// Squared distances, of at most `limit` squared.
using SquaredDistances = Grid<std::int32_t>;

/// To the cells of `marks` that are not zero. It covers `area` padded by `limit`.
SquaredDistances distances_to_marks(const Cells& marks, Rect area, int limit);

/// From the nodes to the cells of a few rectangles. The limit is in cells, and at most 2^15.
SquaredDistances distances_to_boxes(const std::vector<Rect>& boxes, Rect nodes, Lattice lattice,
                                    int limit);

}  // namespace seedmap
