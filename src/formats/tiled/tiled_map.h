// A map as Tiled's <map>, from which both of its forms are written.
#pragma once

#include "formats/tiled/atlas.h"
#include "world/map.h"

namespace seedmap {

struct TiledOptions {
  /// Where the map will lie, and the way from there to its images.
  fs::path folder;
  std::string atlas;
  /// Tiled's. Without one, the map has the form that seedmap 0.1.0 wrote.
  std::string version;
};

Element tiled_map(const Map& map, const Atlases& atlases, const TiledOptions& options);

/// A .world file, which places the files that hold the pieces of a window.
std::string tiled_world(const std::vector<std::pair<std::string, Rect>>& pieces, Rect window,
                        CellLayout cell);

}  // namespace seedmap
