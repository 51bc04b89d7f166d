// Reads a Tiled tileset: a sheet or a collection of images, with properties and Wang sets.
#pragma once

#include "catalog/assets.h"
#include "catalog/tileset.h"

namespace seedmap {

/// `root` is a <tileset> in the file at `path`, which is a tileset or a map.
/// A map may list a collection that has no images yet. It then gets one blank tile.
Tileset read_tiled_tileset(const Element& root, const fs::path& path, Assets& assets,
                           bool may_be_empty = false);

/// Reads the `orientation` of a <map> or a <grid>, and refuses those that cannot be made.
bool is_isometric(const Element& grid);
CellLayout cell_layout_of(const Element& map);

}  // namespace seedmap
