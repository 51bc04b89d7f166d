// Pieces together the tiles that a layout does not draw whole.
#pragma once

#include "catalog/autotiles/autotile.h"
#include "catalog/tileset.h"

namespace seedmap::autotiles {

struct Composed {
  Mask mask;
  /// One picture, or the frames of an animation.
  std::vector<Image> frames;
  /// Of the first frame.
  std::vector<TilePart> parts{};
};

/// The autotile must lie within the sheet. Parts count on the results joining it in their order.
std::vector<Composed> composed_tiles(const Autotile& autotile, const Tileset& sheet);

}  // namespace seedmap::autotiles
