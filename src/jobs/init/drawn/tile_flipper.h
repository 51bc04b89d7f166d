// Chooses the tile that stands for another in the mirror image of a drawing.
#pragma once

#include "stages/fabric/tile_looks.h"

namespace seedmap::init {

/// As it is in its sheet, however it was flipped or turned.
TileId upright(TileId tile, const Catalog& catalog);

/// A tile that the artist used is better than a flipped one, since its light falls the right way.
/// So grass stays as it is, and so does a sign, and a west shore becomes the drawn east shore.
class TileFlipper {
 public:
  /// The catalog must have the mirrored copy of every drawn tile.
  TileFlipper(const Stacks& stacks, const TileLooks& looks, const Catalog& catalog);

  TileId flipped(TileId tile);

 private:
  bool stands_alone(TileId tile) const;
  TileId choose(TileId tile) const;

  const TileLooks& looks_;
  const Catalog& catalog_;
  /// The tiles that are no part of a larger thing.
  std::vector<std::pair<TileId, detect::Look>> loners_;
  std::map<TileId, TileId> chosen_;
};

}  // namespace seedmap::init
