// Tiles with weights, as `paint` and `scatter` take them.
#pragma once

#include "stages/stage.h"

namespace seedmap {

/// One tile, or a table of tiles and their weights.
Type tile_table_type();

class TileTable {
 public:
  /// Always gives `tile`.
  explicit TileTable(TileId tile = 0) { add(tile, 1); }

  /// The name "none" stands for an empty cell.
  TileTable(const Value& table, const Catalog& catalog);

  const std::vector<TileId>& tiles() const { return tiles_; }
  int index(Draw draw) const { return weights_.pick(draw); }
  TileId pick(Draw draw) const { return tiles_[index(draw)]; }

  /// The tiles of `shape`, each with its own weight.
  TileTable(const Shape& shape, const Catalog& catalog);

 private:
  void add(TileId tile, Weight weight);

  std::vector<TileId> tiles_;
  Weights weights_;
};

/// Adds a pass that replaces each value v of `source` with a pick from `tables[v]`, drawn by the
/// cell's own value. A value past the last table gives an empty cell.
PassId add_tile_picks(PassId source, std::vector<TileTable> tables, StageBuilder& builder);

}  // namespace seedmap
