#include "stages/tile_table.h"

#include "random/cell_values.h"

namespace seedmap {

Type tile_table_type() {
  using namespace type;
  return either(weights("tile or tag"), text("tile or tag"));
}

std::vector<TileId> tiles_called(const std::string& name, const JsonPath& place,
                                 const Catalog& catalog, bool with_pieces) {
  if (lowercase(name) == "none" || !catalog.matches(name).empty())
    return {catalog.find(name, place)};
  const std::string tag = name.substr(lowercase(name).starts_with("tag:") ? 4 : 0);
  std::vector<TileId> tiles;
  bool is_tag = false;
  for (const Tileset& tileset : catalog.tilesets()) {
    // Turned copies are left out, since another stage's drawing may have brought them.
    for (int index = 0; index < tileset.original_count(); ++index) {
      const Tile& tile = tileset.tiles[index];
      if (!find_name(tile.tags, tag) && !find_name(tile.terrains, tag)) continue;
      is_tag = true;
      const bool is_whole = with_pieces || tile.footprint.area() == 1 || tileset.spreads(index);
      if (is_whole && !tile.piece && tile.weight > 0) tiles.push_back(tileset.id(index));
    }
  }
  if (!is_tag) return {catalog.find(name, place)};
  if (tiles.empty()) {
    place.fail(
        fmt::format("every tile with the tag \"{}\" has the weight 0, or is part of a piece{}", tag,
                    with_pieces ? "" : ", which only scatter places whole"));
  }
  return tiles;
}

TileTable::TileTable(const Value& table, const Catalog& catalog, Sizes sizes) {
  const auto add_name = [&](const std::string& name, const Value& place, Weight weight) {
    share(weight, tiles_called(name, place.path(), catalog, sizes == Sizes::Any), catalog);
    if (tiles_.size() > max_weights) place.fail("this table has more than {} tiles", max_weights);
  };
  if (table.is_text()) {
    add_name(table.text(), table, unit_weight);
    return;
  }
  for (const auto& [name, weight] : table.entries()) add_name(name, weight, weight.weight());
  if (tiles_.empty()) table.fail("the weights sum to zero; give at least one tile a weight");
}

TileTable::TileTable(const std::string& name, const JsonPath& place, const Catalog& catalog) {
  share(unit_weight, tiles_called(name, place, catalog, false), catalog);
}

void TileTable::share(Weight weight, const std::vector<TileId>& tiles, const Catalog& catalog) {
  if (tiles.size() == 1 || weight == 0) return add(tiles[0], weight);
  Weight total = 0;
  for (const TileId tile : tiles) total += catalog.weight(tile);
  // The shares are worked out as fractions of 2^32, from weights that are cut to 31 bits.
  const Weight divisor = (total >> 31) + 1;
  for (const TileId tile : tiles) {
    const Weight part = (catalog.weight(tile) / divisor << 32) / (total / divisor + 1);
    add(tile, std::max<Weight>(1, scale_draw(static_cast<Draw>(part), weight)));
  }
}

TileTable::TileTable(const Shape& shape, const Catalog& catalog) {
  // An example may show a tile that its tileset gives no weight.
  for (const int tile : shape.tiles) {
    const auto id = static_cast<TileId>(tile);
    add(id, shape.tiles.size() == 1 ? 1 : catalog.weight(id));
  }
}

void TileTable::add(TileId tile, Weight weight) {
  if (weight == 0) return;
  tiles_.push_back(tile);
  weights_.add(weight);
}

namespace {

/// Most picks are settled by the draw's top byte, and those are looked up.
class TilePicker {
 public:
  explicit TilePicker(std::vector<TileTable> tables) : tables_(std::move(tables)) {
    for (const TileTable& table : tables_) {
      const std::uint32_t last = table.tiles().size() == 1 ? 0 : 255;
      slices_.push_back({static_cast<std::uint32_t>(settled_.size()), last});
      settle(table, 0, last + 1);
    }
  }

  void operator()(const Job& job) const {
    std::vector<Draw> draws(job.area.width);
    const bool has_choices = settled_.size() > tables_.size();
    for (int y = job.area.y; y < job.area.bottom(); ++y) {
      if (has_choices) fill_cell_values(job.seed, {job.area.x, y}, draws);
      const std::uint16_t* values = &job.input(0)(job.area.x, y);
      TileId* out = &job.out(job.area.x, y);
      for (std::size_t i = 0; i < draws.size(); ++i) out[i] = pick(values[i], draws[i]);
    }
  }

 private:
  struct Slice {
    std::uint32_t start;
    std::uint32_t mask;
  };

  /// If a tile has this id too, it is merely picked the slow way.
  static constexpr TileId unsettled = 0xFFFF;

  /// Adds the entries for `count` top bytes, which is a power of two.
  void settle(const TileTable& table, Draw first, Draw count) {
    const int index = table.index(first << 24);
    if (index == table.index(((first + count) << 24) - 1)) {
      settled_.insert(settled_.end(), count, table.tiles()[index]);
    } else if (count == 1) {
      settled_.push_back(unsettled);
    } else {
      settle(table, first, count / 2);
      settle(table, first + count / 2, count / 2);
    }
  }

  TileId pick(std::size_t value, Draw draw) const {
    const std::size_t table = std::min(value, slices_.size() - 1);
    const TileId tile = settled_[slices_[table].start + (draw >> 24 & slices_[table].mask)];
    return tile != unsettled ? tile : tables_[table].pick(draw);
  }

  std::vector<TileTable> tables_;
  std::vector<Slice> slices_;
  std::vector<TileId> settled_;
};

}  // namespace

PassId add_tile_picks(PassId source, std::vector<TileTable> tables, StageBuilder& builder) {
  tables.emplace_back();
  return builder.add(
      {.reads = {{source}}, .compute = TilePicker(std::move(tables)), .coarse = Coarse::Alike});
}

}  // namespace seedmap
