// Where a tile's picture lies, as Tiled places it.
#pragma once

#include "catalog/tileset.h"

namespace seedmap {

/// In the art's pixels, from the bottom left corner of a cell of this size.
Rect drawn_box(const Tile& tile, const Tileset& tileset, Size cell);

}  // namespace seedmap
