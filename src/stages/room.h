// What a dungeon tells the stages that stock it.
#pragma once

#include "stages/pass.h"

namespace seedmap {

struct Room {
  std::string kind;
  /// With its walls.
  Rect box;
  /// The fewest rooms to pass through from the entrance's, which has 0.
  int distance = 0;
  /// Its free cells, shuffled and dealt out by the dungeon's `slots`. No cell is in two.
  std::vector<std::vector<Cell>> slots{};
};

using Rooms = std::vector<Room>;

Attachment attached(Rooms rooms);

/// `floor` is the product of a pass that attached them.
const Rooms& rooms_of(const Product& floor);

}  // namespace seedmap
