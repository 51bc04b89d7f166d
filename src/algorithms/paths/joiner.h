// Joins all the open cells of one chunk by digging.
#pragma once

#include "core/grid.h"
#include "random/hash.h"

namespace seedmap {

enum class Ground : std::uint8_t { Solid, Open, Dug };

/// Digs passages of this width until every cell that is not solid hangs together with `start`.
void join_open_cells(Grid<Ground>& ground, Cell start, int width, Seed seed);

}  // namespace seedmap
