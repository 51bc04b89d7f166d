// One source of a Godot TileSet: a texture, and the tiles that are defined on its grid.
#pragma once

#include "catalog/godot/resource.h"
#include "catalog/tileset.h"

namespace seedmap::godot {

/// A tile, or an alternative of one.
struct AtlasTile {
  /// On the atlas's grid.
  Rect place;
  /// 0 for the tile itself.
  int alternative;
  /// The start of its keys in the source, such as "3:2/0/".
  std::string keys;
};

struct Atlas {
  int id;
  Resource source;
  Texture texture;
  /// In pixels.
  Size margins;
  Size separation;
  Size region;
  /// In row order, each before its alternatives. Those that lie off the texture are left out.
  std::vector<AtlasTile> tiles{};

  /// The columns and rows that fit on the texture.
  Size grid() const;
  bool has_terrain(const AtlasTile& tile) const {
    return source.find(tile.keys + "terrain_set") != nullptr;
  }
  /// What lies on these places of the grid, flipped and tinted as `tile` says.
  Image picture(const AtlasTile& tile, Rect places) const;
  /// Where Godot draws a picture of this size for `tile`, in the terms of `Tileset::offset`.
  Pixel offset(const AtlasTile& tile, Size size, Size cell) const;
};

/// Nothing if the source has no tiles on a texture.
std::optional<Atlas> read_atlas(int id, const Resource& source);

}  // namespace seedmap::godot
