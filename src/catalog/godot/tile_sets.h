// Reads the TileSets of Godot 4.
#pragma once

#include "catalog/assets.h"
#include "catalog/tileset.h"

namespace seedmap::godot {

/// The one that a `.tres` holds, or those that the nodes of a `.tscn` use.
///
/// The atlases of a TileSet lie one below the other, and alternative tiles come after
/// them. A tile is called "source:x,y", and an alternative "source:x,y:alternative".
std::vector<Tileset> read_tile_sets(const fs::path& path, Assets& assets);

}  // namespace seedmap::godot
