// The tiles with which a tileset draws the border of a terrain.
#pragma once

#include "catalog/autotiles/autotile.h"
#include "catalog/tileset.h"

namespace seedmap::init {

/// A terrain's tiles, by the corners in which they have it.
using Rims = std::map<autotiles::Mask, TileId>;

/// One for each pair of terrains that meet in the tileset's own terrain sets.
std::vector<Rims> declared_rims(const Tileset& tileset);

/// One for each autotile that the sheet's pixels show.
std::vector<Rims> detected_rims(const Tileset& tileset);

/// Whether it is one of them, and shows a border.
bool is_rim(const Rims& rims, TileId tile);

}  // namespace seedmap::init
