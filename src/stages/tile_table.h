// Tiles with weights, as `paint` and `scatter` take them.
#pragma once

#include "stages/stage.h"

namespace seedmap {

/// One name, or a table of names and their weights.
Type tile_table_type();

/// The tiles that a name in such a table stands for; never none. Errors name `place`.
std::vector<TileId> tiles_called(const std::string& name, const JsonPath& place,
                                 const Catalog& catalog, bool with_pieces);

class TileTable {
 public:
  /// Which tiles a tag may choose.
  enum class Sizes { OneCell, Any };

  /// Always gives `tile`.
  explicit TileTable(TileId tile = 0) { add(tile, 1); }

  /// A name is that of a tile, or else a tag or a terrain, whose tiles share its weight by their
  /// own. "tag:" before it passes over a tile of that name, and "none" stands for an empty cell.
  TileTable(const Value& table, const Catalog& catalog, Sizes sizes = Sizes::OneCell);
  TileTable(const std::string& name, const JsonPath& place, const Catalog& catalog);

  const std::vector<TileId>& tiles() const { return tiles_; }
  const Weights& weights() const { return weights_; }
  int index(Draw draw) const { return weights_.pick(draw); }
  TileId pick(Draw draw) const { return tiles_[index(draw)]; }

  /// The tiles of `shape`, each with its own weight.
  TileTable(const Shape& shape, const Catalog& catalog);

 private:
  void add(TileId tile, Weight weight);
  void share(Weight weight, const std::vector<TileId>& tiles, const Catalog& catalog);

  std::vector<TileId> tiles_;
  Weights weights_;
};

/// Adds a pass that replaces each value v of `source` with a pick from `tables[v]`, drawn by the
/// cell's own value. A value past the last table gives an empty cell.
PassId add_tile_picks(PassId source, std::vector<TileTable> tables, StageBuilder& builder);

}  // namespace seedmap
