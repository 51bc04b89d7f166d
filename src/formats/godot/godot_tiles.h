// A recipe's tiles as a TileSet of Godot 4, with a source for each tileset and for each layer of
// classes.
#pragma once

#include "formats/atlas_files.h"
#include "formats/cell_sheet.h"
#include "world/recipe.h"

namespace seedmap {

constexpr const char* godot_tile_set_name = "tileset.tres";

struct GodotTile {
  /// The bits of a cell's alternative that flip it.
  enum Flip : std::uint16_t { Across = 1 << 12, Down = 1 << 13, Diagonal = 1 << 14 };

  int source;
  Cell place;
  /// Its pixels in the source's texture.
  Rect region;
  /// From the middle of its cell to the middle of those.
  Pixel shift;
  bool overhangs;
  std::uint16_t flips = 0;
};

class GodotTiles {
 public:
  explicit GodotTiles(const Recipe& recipe);

  const AtlasFiles& files() const { return files_; }

  /// The lines that name each source's texture, for a file from which `folder` leads to the atlas.
  /// Their ids are those of the sources.
  std::string texture_resources(const std::string& folder) const;

  /// For a value of an exported layer; null if it shows nothing.
  const GodotTile* find(const Stage& stage, int value) const;

 private:
  /// By index.
  using Source = std::vector<std::optional<GodotTile>>;

  Source add_source(const Tileset& tileset, const std::string& stem);
  std::string tile_lines(const SheetTile& tile, const GodotTile& placed, const Names& polygons);
  std::string tile_set_text() const;

  CellLayout cell_;
  AtlasFiles files_;
  Names textures_;
  std::string sources_text_;
  bool has_collision_ = false;
  /// By tile id.
  Source tiles_ = Source(1);
  std::map<const Stage*, Source> colors_;
};

}  // namespace seedmap
