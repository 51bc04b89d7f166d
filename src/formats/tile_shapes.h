// The collision shapes of a tileset's tiles. A pieced tile gets what its parts show of theirs.
#pragma once

#include "catalog/tileset.h"

namespace seedmap {

class TileShapes {
 public:
  explicit TileShapes(const Tileset& tileset);

  /// Tiled's <objectgroup>, if the tile has one.
  const Element& of(int index) const;

 private:
  const Tileset& tileset_;
  /// By index.
  std::map<int, Element> pieced_;
};

}  // namespace seedmap
