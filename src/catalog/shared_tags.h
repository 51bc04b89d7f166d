// Gives tiles the tags of what they belong to: a piece of several tiles, or a class in Tiled.
#pragma once

#include "catalog/tileset.h"

namespace seedmap {

/// Leaves out those that the tile has.
void add_new_tags(const Names& tags, Tile& tile);

/// The footprints must lie within the sheet.
void share_tags(Tileset& tileset);

}  // namespace seedmap
