// Turns the terrain sets of a Godot TileSet into rules about which tiles may touch.
#pragma once

#include <set>

#include "catalog/godot/atlas.h"

namespace seedmap::godot {

class TerrainSets {
 public:
  TerrainSets(const Resource& tile_set, bool is_isometric);

  /// Notes the terrains of the tile with this index, if it has any.
  void add(int index, const Resource& source, const AtlasTile& tile);

  /// One for each set that has tiles. Godot's default mode is corners and sides, and people put
  /// fences in it too. So terrains that are marked on sides alone, or on corners alone, get a
  /// further set.
  std::vector<Adjacency> rules() const;

 private:
  struct MarkedTile {
    WangTile sides;
    /// Unlike Tiled, Godot also gives a tile a terrain at its centre. 0 is none.
    int centre;

    /// Those that it has anywhere.
    std::set<int> terrains() const;
  };

  struct Set {
    bool on_corners;
    bool on_edges;
    Names terrains{};
    std::vector<MarkedTile> tiles{};

    /// The tiles whose terrains are marked in just these places, with only those terrains.
    Set part(bool corners, bool edges) const;
    WangId throughout(int terrain) const;
    std::vector<WangTile> wang_tiles() const;
    std::set<std::pair<int, int>> surroundings() const;
  };

  std::vector<Set> sets_;
  bool is_isometric_;
};

}  // namespace seedmap::godot
