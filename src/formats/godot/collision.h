// The collision shapes of a Tiled tile, as polygons for Godot.
#pragma once

#include "formats/cell_sheet.h"
#include "formats/tile_shapes.h"

namespace seedmap {

/// Each is "x, y, x, y, ...", in pixels from the middle of the cell. Points and lines give none.
Names collision_polygons(const SheetTile& tile, const TileShapes& shapes, Size cell);

}  // namespace seedmap
