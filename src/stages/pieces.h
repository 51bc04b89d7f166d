// Pieces: things of several cells, such as a house, that the tile at their top left stands for.
#pragma once

#include <vector>

#include "stages/stage.h"

namespace seedmap {

struct Piece {
  Size size;
  /// In row order. One large picture lies in the bottom left cell, and leaves the others 0.
  std::vector<TileId> parts;
};

Piece piece_of(TileId id, const Catalog& catalog);

/// A pass like `tiles`, in which a piece that is one large picture also has its id in the empty
/// cells of its footprint. It is `tiles` itself if no tileset that shares its tags has such a
/// piece.
PassId add_footprints(PassId tiles, StageBuilder& builder);

}  // namespace seedmap
