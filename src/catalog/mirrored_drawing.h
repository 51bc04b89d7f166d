// A drawn map as a mirror shows it, left for right.
#pragma once

#include "catalog/catalog.h"

namespace seedmap {

/// The cells that a tile's picture covers, up and to the right from its own.
Size cells_covered(TileId tile, const Catalog& catalog, CellLayout layout);

/// About the line x = 0. The catalog must have the mirrored copies of its tiles.
Drawing mirrored(const Drawing& layers, const Catalog& catalog);

/// Likewise, but an object's own tile is not flipped.
std::vector<DrawnObject> mirrored(std::vector<DrawnObject> objects, const Catalog& catalog,
                                  CellLayout layout);

}  // namespace seedmap
