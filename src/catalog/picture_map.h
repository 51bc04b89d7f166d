// Reads a picture with one pixel a cell as a map of plain colours.
#pragma once

#include "catalog/tiled/map_reader.h"

namespace seedmap {

constexpr int max_picture_colors = 256;

/// Each tile is named by its colour, and a clear pixel is an empty cell.
TiledMap read_picture_map(const fs::path& path, Assets& assets);

}  // namespace seedmap
