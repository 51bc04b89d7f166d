// The cheapest way between two cells, over ground of differing cost and across narrow water.
#pragma once

#include <vector>

#include "core/grid.h"

namespace seedmap {

/// A cell of the ground is 0 where no way may go. Otherwise it is a cost, with this bit for water.
constexpr std::uint16_t water_bit = 0x8000;

/// The way's cells are joined by sides, but its cost is that of the straight lines which they
/// follow. It crosses water only in straight runs of at most `span` cells. It is empty if there is
/// none. The ground has at most 2^24 cells, and 0 in the two outermost rings.
std::vector<Cell> cheapest_route(const Cells& ground, Cell from, Cell to, int span);

}  // namespace seedmap
