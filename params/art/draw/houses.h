// Houses that fill a block of tiles, with their shadows, on a clear ground.
#pragma once

#include "canvas.h"
#include "dice.h"

namespace art {

enum class Walls { timber, stone, planks };
enum class Roof { hip, gable, cross };

struct House {
  Point cells;
  Roof roof = Roof::hip;
  Ramp tiles;
  Walls walls = Walls::timber;
  int door_column = 0;
  int storeys = 1;
};

/// The seed changes only details that lie within one tile, so tiles of different seeds may mix.
Canvas draw_house(const House& house, Seed seed);

}  // namespace art
