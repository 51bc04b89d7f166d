// Plays a side view that leads down, knowing only what a game would: the classes of the map's
// bottom layer, of which `wall` and `platform` are solid, and the objects of the others.
#pragma once

#include "world/map.h"

namespace seedmap::test {

struct Agility {
  int height;
  int length;
  /// Whether one jump can be both high and long.
  bool is_nimble = false;
};

/// Tries every move from everywhere that the entrance leads to. Says where the player is stuck for
/// good, and which enemy or item cannot be reached. Without an exit, the goal is the window's
/// bottom row.
Names descent_faults(const Map& map, Agility agility);

}  // namespace seedmap::test
