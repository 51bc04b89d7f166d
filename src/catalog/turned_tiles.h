// Gives the catalog the turned and mirrored copies of a tile that a stage names.
#pragma once

#include "catalog/tileset.h"

namespace seedmap {

/// Of every tile that "tileset/name" or "name" may mean, with its footprint. An unknown name is
/// left for the stage to report.
void add_turned_tiles(std::string_view reference, int symmetry, std::vector<Tileset>& tilesets);

}  // namespace seedmap
