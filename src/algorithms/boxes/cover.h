// Covers an area of any form exactly, with few rectangles.
#pragma once

#include <vector>

#include "core/grid.h"

namespace seedmap {

/// In row order, each is as wide and then as high as the cells that are left allow.
std::vector<Rect> covering_boxes(Grid<bool> cells);

}  // namespace seedmap
