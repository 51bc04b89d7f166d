// Grows a floor room by room, as a graph says.
//
// Each room is set down before a doorway of the one that it is reached from, wherever it and its
// corridor touch nothing else. So the floor has exactly the graph's links, and a locked door cannot
// be walked round. Rooms that lead to a fixed place, such as aligned stairs, steer toward it. An
// attempt may run out of space; loading a file makes sure that enough of them succeed.
#pragma once

#include "stages/dungeon/layout.h"

namespace seedmap::dungeon {

/// Where everything goes. No cell has been dug yet.
struct Sketch {
  Layout layout;
  std::vector<Rect> corridors;
};

/// One attempt. If there are `stairs`, each lies on a free cell of its room.
std::optional<Sketch> grow_floor(const Design& design, std::optional<Stairs> stairs, Seed seed);

}  // namespace seedmap::dungeon
