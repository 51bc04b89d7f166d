// Groups of cells that are joined by their sides.
#pragma once

#include <vector>

#include "core/grid.h"

namespace seedmap {

struct Island {
  std::vector<Cell> cells;
  Rect box;
};

/// In row order of their first cells.
std::vector<Island> islands_of(Grid<bool> marks);

/// The cells of each island within `area`, largest first.
std::vector<std::vector<Cell>> spaces_in(const Grid<bool>& open, Rect area);

}  // namespace seedmap
