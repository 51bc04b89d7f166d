#include "stages/tile_table.h"

#include "stages/cell_values.h"

namespace seedmap {

Type tile_table_type() {
  using namespace type;
  return either(weights("tile"), text("tile"));
}

TileTable::TileTable(const Value& table, const Catalog& catalog) {
  const auto find = [&](const std::string& name, const Value& place) {
    return catalog.find(name, place.path());
  };
  if (table.is_text()) {
    add(find(table.text(), table), 1);
    return;
  }
  for (const auto& [name, weight] : table.entries()) add(find(name, weight), weight.weight());
  if (tiles_.empty()) table.fail("the weights sum to zero; give at least one tile a weight");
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

PassId add_tile_picks(PassId source, std::vector<TileTable> tables, StageBuilder& builder) {
  tables.emplace_back();
  const auto pick_tiles = [tables = std::move(tables)](const Job& job) {
    std::vector<Draw> draws(job.area.width);
    for (int y = job.area.y; y < job.area.bottom(); ++y) {
      fill_cell_values(job.seed, {job.area.x, y}, draws);
      const std::uint16_t* values = &job.input(0)(job.area.x, y);
      TileId* out = &job.out(job.area.x, y);
      for (std::size_t i = 0; i < draws.size(); ++i) {
        out[i] = tables[std::min<std::size_t>(values[i], tables.size() - 1)].pick(draws[i]);
      }
    }
  };
  return builder.add({{{source}}, pick_tiles});
}

}  // namespace seedmap
