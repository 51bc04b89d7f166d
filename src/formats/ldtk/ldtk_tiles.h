// A recipe's tiles as one tileset of LDtk, since a layer there can use no more than one.
//
// LDtk cannot turn a tile, nor draw one that is larger than a cell. So the sheet has each turned
// copy, and a large tile is laid as the cells that it covers.
#pragma once

#include "codecs/json.h"
#include "formats/atlas_files.h"
#include "formats/cell_sheet.h"
#include "world/map.h"

namespace seedmap {

constexpr const char* ldtk_sheet_name = "tiles.ldtk.png";

class LdtkTiles {
 public:
  /// Refuses cells that are not squares.
  explicit LdtkTiles(const Recipe& recipe);

  const Recipe& recipe() const { return recipe_; }
  const AtlasFiles& files() const { return files_; }
  bool empty() const { return sheet_.tiles().empty(); }
  bool has_overhangs() const { return std::ranges::any_of(sheet_.tiles(), &SheetTile::overhangs); }

  /// Null if it has no picture.
  const SheetTile* find(TileId id) const { return by_id_[id]; }
  /// A "TilesetRect".
  Json rect_of(const SheetTile& tile) const;

  /// Adds the tileset and the enum of its tags to a project's "defs".
  void define(const std::string& sheet_path, Json& definitions) const;

  /// How many entries `write_grid_tiles` gives at most.
  std::int64_t count_in(const Cells& cells) const;
  /// The entries of "gridTiles". Those of one cell come from bottom to top.
  void write_grid_tiles(const Cells& cells, BufferedSink& text) const;

 private:
  int id_of(const SheetTile& tile, Cell part) const;

  const Recipe& recipe_;
  int side_;
  CellSheet sheet_;
  AtlasFiles files_;
  std::vector<const SheetTile*> by_id_;
  /// By tile id: its own cell, and any others in which it shows.
  std::vector<std::vector<Cell>> parts_;
};

}  // namespace seedmap
