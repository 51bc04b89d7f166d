// The `paint` stage: a tile for each cell, by its class.
#include "stages/tile_table.h"

namespace seedmap {
namespace {

Layer build_paint(const Value& settings, StageBuilder& builder) {
  const Layer source = builder.class_layer(settings["from"]);
  std::vector<TileTable> tables(source.classes.size() + 1);
  if (settings.has("tiles")) {
    for (const auto& [name, table] : settings["tiles"].entries()) {
      tables[table.index_in(source.classes, name, "class") + 1] = {table, builder.catalog()};
    }
  } else {
    for (std::size_t i = 0; i < source.classes.size(); ++i) {
      tables[i + 1] = TileTable(source.classes[i], settings.path(), builder.catalog());
    }
  }
  return {LayerType::Tiles, add_tile_picks(source.pass, std::move(tables), builder)};
}

}  // namespace

StageKind paint_kind() {
  using namespace type;
  return {
      "paint",
      "Gives each cell a tile by its class, without regard to its neighbours.",
      {
          {"from", text("layer"), required, "A layer of classes."},
          {"tiles", or_csv(table("class", tile_table_type())), optional,
           "The tiles of each class; classes not listed stay empty, and so does the tile `none`. "
           "Otherwise each class takes the tile, or else the tag or terrain, of its own name."},
      },
      build_paint};
}

}  // namespace seedmap
