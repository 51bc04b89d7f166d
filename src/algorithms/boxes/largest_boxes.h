// Covers an area of any form with rectangles that lie within it and do not touch.
#pragma once

#include <cstdint>
#include <vector>

#include "core/grid.h"

namespace seedmap {

/// Takes the largest rectangle of cells that are not 0, then the largest that leaves a cell between
/// itself and that, and so on. Their sides run from `least_side` to `most_side`, at most 255.
std::vector<Rect> largest_boxes(Grid<std::uint8_t> free, int least_side, int most_side);

}  // namespace seedmap
