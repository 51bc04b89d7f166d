// Tells whether a layer's objects are those of a save, but for their names.
#pragma once

#include "world/map.h"

namespace seedmap {

/// Whether undoing some of the recipe's "renamed" gives the layer this digest of its names. A save
/// may have been made between any two of them, so their combinations are tried, up to a limit.
bool was_only_renamed(const MapLayer& layer, const Recipe& recipe, const std::string& digest);

}  // namespace seedmap
