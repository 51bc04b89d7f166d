// Finds the tiles of a box where the artist did not lay them out as one.
#pragma once

#include "catalog/autotiles/autotile.h"
#include "catalog/detect/looks.h"

namespace seedmap::detect {

/// Starts from a tile that may be an upper rim, and walks clockwise, each time to the nearby tile
/// that continues the rim best. The result is a guess, which has yet to be judged.
std::optional<autotiles::Autotile> follow_rim(int upper_rim, const SheetLooks& sheet);

}  // namespace seedmap::detect
