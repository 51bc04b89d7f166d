// What the tilesets of the side view share.
#pragma once

#include "canvas.h"
#include "outline.h"

namespace art {

/// A corner set is usually drawn half a tile up and left of its cells. What the player touches is
/// not, so that the picture agrees with the collisions: a tile shows the cell of its top left
/// corner, and its other corners only tell it about the neighbours.
struct Nearby {
  explicit Nearby(Corners corners)
      : here(corners[0]), right(corners[1]), below(corners[2]), below_right(corners[3]) {}

  bool here, right, below, below_right;
};

/// Turf rises to this row of the cell above the ground, so feet sink into it a little.
constexpr int turf_row = 11;

/// A strip of turf along the bottom of a tile, with a few blades above it.
Canvas turf_top(const Ramp& blades, Seed seed);

void draw_boulder(Canvas& tile, Point centre, Point radius, const Ramp& stone, int tone);

}  // namespace art
