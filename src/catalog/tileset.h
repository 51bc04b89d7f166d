// Tiles, as every reader delivers them.
#pragma once

#include "catalog/adjacency.h"
#include "catalog/image.h"
#include "random/weights.h"

namespace seedmap {

/// Counts from 1 through the whole catalog; 0 is an empty cell.
using TileId = std::uint16_t;
constexpr int max_tiles = 65535;
constexpr int max_tile_side = 1024;
constexpr int max_footprint_side = 16;

struct Tile {
  /// Its index as text, unless it was given a name.
  std::string name;
  Image picture;
  /// Quarter turns anticlockwise, plus 4 if it is then mirrored.
  int orientation = 0;
  Weight weight = unit_weight;
  Names tags{};
  /// The terrains that cover it wholly, at most one from each set of rules.
  Names terrains{};
  /// The cells that it takes when scattered, filled by the tiles right of it and below it.
  Size footprint{1, 1};
};

struct Tileset {
  std::string name;
  TileId first_id = 0;
  std::vector<Tile> tiles;
  /// In pixels; zero for plain colours.
  Size tile_size;
  /// Zero where the tiles do not come from a sheet.
  int columns = 0;
  std::vector<Adjacency> rules;

  TileId id(int index) const { return static_cast<TileId>(first_id + index); }

  /// The tile that fills cell (x, y) of the footprint of tile `index`.
  int part(int index, int x, int y) const { return columns == 0 ? index : index + y * columns + x; }

  Names tile_names() const;

  /// The index of the tile with this name, index or "#index". "cliff" also finds "cliff 0".
  std::optional<int> find(std::string_view tile_name) const;

  Weight weight_of(const Shape& shape) const;
};

}  // namespace seedmap
