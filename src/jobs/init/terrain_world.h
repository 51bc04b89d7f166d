// Makes a first world from the terrain sets of any catalog, and tries it out before offering it.
#pragma once

#include "catalog/catalog.h"
#include "jobs/init/starters.h"

namespace seedmap::init {

struct TerrainWorld {
  /// The parameter file. Empty if the sets give no world, and then the notes say why.
  std::string text{};
  Names notes{};
  std::vector<TileId> plants{};
};

/// `catalog` is that of the request's art, with `more_keys` continuing its entry.
TerrainWorld terrain_world(const ArtRequest& request, const std::string& more_keys,
                           const Catalog& catalog);

/// For rules that have no terrains to lay out: the first set whose tiles, placed freely, give a map
/// that is not flat.
TerrainWorld free_world(const ArtRequest& request, const Catalog& catalog);

}  // namespace seedmap::init
