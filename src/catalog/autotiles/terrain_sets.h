// Turns autotiles into a tileset's terrain sets.
#pragma once

#include "catalog/autotiles/autotile.h"
#include "catalog/tileset.h"

namespace seedmap::autotiles {

/// Autotiles that share a terrain make one set, named after the first one's inside. One that is
/// drawn on nothing, or on edges, has a set to itself. Composed tiles are added after the sheet's.
void add_terrain_sets(const std::vector<Autotile>& autotiles, Tileset& sheet);

}  // namespace seedmap::autotiles
