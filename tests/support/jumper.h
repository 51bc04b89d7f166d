// Plays a side-scrolling layer, knowing only its classes and the jump.
#pragma once

#include "world/map.h"

namespace seedmap::test {

/// Whether a player of one cell can get from the first column of the map's bottom layer to the
/// last, or back. A jump rises at most `height` cells, and clears at most `length` columns on the
/// level; it cannot do both. Classes are known by their endings, such as "cave_air".
bool can_cross(const Map& map, int height, int length, bool rightward);

}  // namespace seedmap::test
