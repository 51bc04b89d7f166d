// The tiles of a recipe, in the form of each format that was chosen.
#pragma once

#include "formats/godot/godot_tiles.h"
#include "formats/ldtk/ldtk_tiles.h"
#include "formats/tiled/atlas.h"

namespace seedmap {

struct MapArt {
  std::optional<Atlases> tiled;
  std::optional<GodotTiles> godot;
  std::optional<LdtkTiles> ldtk;
};

}  // namespace seedmap
