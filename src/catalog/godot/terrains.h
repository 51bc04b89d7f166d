// Turns the terrain sets of a Godot TileSet into rules about which tiles may touch.
#pragma once

#include "catalog/godot/atlas.h"

namespace seedmap::godot {

class TerrainSets {
 public:
  TerrainSets(const Resource& tile_set, bool is_isometric);

  /// Notes the terrains of the tile with this index, if it has any.
  void add(int index, const Resource& source, const AtlasTile& tile);

  /// One for each set that has tiles.
  std::vector<Adjacency> rules() const;

 private:
  struct MarkedTile {
    WangTile sides;
    /// Unlike Tiled, Godot also gives a tile a terrain at its centre. 0 is none.
    int centre;
  };

  struct Set {
    bool on_corners;
    bool on_edges;
    Names terrains{};
    std::vector<MarkedTile> tiles{};

    WangId throughout(int terrain) const;
    std::vector<WangTile> wang_tiles() const;
    std::set<std::pair<int, int>> surroundings() const;
  };

  std::vector<Set> sets_;
  bool is_isometric_;
};

}  // namespace seedmap::godot
