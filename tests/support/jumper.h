// Plays a side-scrolling layer, knowing only its classes and the jump.
#pragma once

#include "world/map.h"

namespace seedmap::test {

struct Ability {
  int height;
  int length;
  Size size{1, 1};
  /// Whether a jump may be partly high and partly long. Only for a player one cell wide.
  bool mixes = false;
  /// Whether a platform only bears the player, as a drawn one does, and is not in the way.
  bool passes_platforms = false;
};

/// Whether the player can get from the first columns of the map's bottom layer to the last, or
/// back. A jump rises at most `height` cells, or clears at most `length` columns on the level.
/// Classes are known by their endings, such as "cave_air".
bool can_cross(const Map& map, Ability ability, bool rightward = true);

}  // namespace seedmap::test
