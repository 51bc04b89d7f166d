// A map as Tiled's <map>, from which both of its forms are written.
#pragma once

#include "formats/tiled/atlas.h"
#include "world/map.h"

namespace seedmap {

/// `folder` is where the map will lie.
Element tiled_map(const Map& map, const Atlases& atlases, const fs::path& folder);

/// A .world file, which places the files that hold the pieces of a window.
std::string tiled_world(const std::vector<std::pair<std::string, Rect>>& pieces, Rect window,
                        CellLayout cell);

}  // namespace seedmap
