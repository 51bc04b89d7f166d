// The four sides of a cell.
#pragma once

#include <array>

#include "core/geometry.h"

namespace seedmap {

enum Side { Top, Right, Bottom, Left };
constexpr std::array<Side, 4> all_sides = {Top, Right, Bottom, Left};
constexpr std::array<const char*, 4> side_names = {"top", "right", "bottom", "left"};
constexpr Side opposite(Side side) { return static_cast<Side>(side ^ 2); }

constexpr Cell neighbour_of(Cell cell, Side side) {
  return {cell.x + (side == Right) - (side == Left), cell.y + (side == Bottom) - (side == Top)};
}

}  // namespace seedmap
