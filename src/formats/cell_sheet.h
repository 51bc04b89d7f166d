// Tiles drawn into a sheet just as they show on the map: turned, scaled and moved. Each takes whole
// cells, so an engine that can do none of that needs only to copy them.
#pragma once

#include "catalog/tileset.h"

namespace seedmap {

struct SheetTile {
  const Tileset* tileset;
  int index;
  /// Its picture in pixels, from the top left corner of its cell.
  Rect box;
  /// The cells that it takes, where its own is 0,0.
  Rect cells;
  /// Where those start in the sheet.
  Cell place{};

  const Tile& tile() const { return tileset->tiles[index]; }
  bool overhangs() const { return cells.area() > 1; }
};

/// Nothing for an index that has no picture.
std::optional<SheetTile> sheet_tile(const Tileset& tileset, int index, Size cell);

class CellSheet {
 public:
  /// Keeps the rows of each tileset, unless the sheet would then be too large for a texture.
  CellSheet(std::vector<SheetTile> tiles, CellLayout cell);

  const std::vector<SheetTile>& tiles() const { return tiles_; }
  /// In cells, and at least one.
  Size grid() const { return grid_; }
  Size size() const { return {grid_.width * cell_.size.width, grid_.height * cell_.size.height}; }

  /// The pixels that one of its tiles takes.
  Rect region_of(const SheetTile& tile) const;
  Image draw() const;

 private:
  /// Returns whether they fit.
  bool lay_out(bool keeps_rows);

  std::vector<SheetTile> tiles_;
  CellLayout cell_;
  Size grid_;
};

}  // namespace seedmap
