// Tiles, as every reader delivers them.
#pragma once

#include "catalog/adjacency.h"
#include "codecs/element.h"
#include "core/lazy_image.h"
#include "core/name_index.h"

namespace seedmap {

/// Counts from 1 through the whole catalog; 0 is an empty cell.
using TileId = std::uint16_t;
constexpr int max_tiles = 65535;
constexpr int max_tile_side = 1024;
constexpr int max_footprint_side = 16;

/// What a tile that was pieced together took from another of its tileset.
struct TilePart {
  int index;
  /// The other's pixels move by this, and count within the outline, which may reach past the tile.
  Pixel shift;
  std::vector<Pixel> outline;
};

struct Tile {
  /// Its index as text, unless it was given a name.
  std::string name;
  /// Empty for an index that a collection of images skips.
  LazyImage picture{};
  Orientation orientation = 0;
  Weight weight = unit_weight;
  Names tags{};
  /// The terrains that cover it wholly, at most one from each set of rules.
  Names terrains{};
  /// The cells that it takes when scattered, filled by the tiles right of it and below it.
  Size footprint{1, 1};
  /// The index of the tile of which this is a turned or mirrored copy.
  std::optional<int> original{};
  /// What Tiled keeps of it, to be exported again: type, properties, collision and animation.
  Element details{};
  /// Says why it has no weight.
  bool outside_subset = false;
  /// Where tags are shared: the index of the tile in whose footprint it lies.
  std::optional<int> piece{};
  /// Its place in a Godot TileSet, if it came from one. The add-on finds it there by this, whatever
  /// the catalog calls it.
  std::string godot_origin{};
  /// If it was pieced together. The add-on pieces its collision together likewise.
  std::vector<TilePart> parts{};
};

/// How cells lie in a picture.
struct CellLayout {
  /// In pixels.
  Size size;
  bool isometric = false;
};

/// The size at which a tile is drawn: its own, that of its cell, or the largest that fits in its
/// cell and keeps its proportions.
enum class TileFit { Own, Stretched, Contained };

/// The Tiled file that a tileset was read from, if it was.
struct TiledOrigin {
  /// Relative to the parameter file. The paths in properties start from it.
  std::string file;
  /// How many tiles it has; 0 if it is a map, to which no other map can refer.
  int tile_count = 0;
  /// The point of a tile by which its objects hang, such as "center".
  std::string object_alignment;
  /// In a map, its "firstgid" there.
  int first_global_id = 0;
};

struct Tileset {
  std::string name;
  TileId first_id = 0;
  /// Turned and mirrored copies come last.
  std::vector<Tile> tiles;
  /// In pixels; the largest, where they differ. Zero for plain colours.
  Size tile_size;
  /// Zero where the tiles do not come from a sheet.
  int columns = 0;
  /// Moves every tile from the bottom left corner of its cell.
  Pixel offset;
  TileFit fit = TileFit::Own;
  /// Of the maps that it is meant for.
  CellLayout layout;
  std::vector<Adjacency> rules;
  /// What Tiled keeps of it, to be exported again.
  std::vector<Element> details;
  TiledOrigin origin;
  /// Whether a piece's name and tags hold on all of its cells.
  bool shares_tags = false;
  /// The index of each copy, by its original and its orientation.
  std::map<std::pair<int, Orientation>, int> copies;
  NameIndex names;

  TileId id(int index) const { return static_cast<TileId>(first_id + index); }
  bool has_art() const { return tile_size.width > 0; }
  int original_count() const { return static_cast<int>(tiles.size() - copies.size()); }

  /// The tile that fills cell (x, y) of the footprint of tile `index`.
  int part(int index, int x, int y) const { return columns == 0 ? index : index + y * columns + x; }

  /// Whether the tile is larger than a cell, and so covers its footprint alone, from the bottom
  /// left.
  bool spreads(int index) const;

  /// Lets `find` know the names that the tiles have now.
  void index_names();

  /// The index of the tile with this name, index, "#index" or "#index orientation". "cliff" also
  /// finds "cliff 0".
  std::optional<int> find(std::string_view tile_name) const;
  /// Likewise, but the tileset's name and a slash may come first.
  std::optional<int> find_reference(std::string_view reference) const;

  /// The index of the tile as `orientation` lays it down, if the tileset has that.
  std::optional<int> find_oriented(int index, Orientation orientation) const;

  /// Likewise, but adds a copy if need be. It stays blank until the catalog numbers the tiles.
  int add_oriented(int index, Orientation orientation);
};

}  // namespace seedmap
