// Reads a Tiled map or a picture as a stored map.
#include "catalog/picture_map.h"
#include "core/error.h"
#include "export/stored_map.h"
#include "export/tiled/atlas.h"

namespace seedmap {
namespace {

std::string property_of(const Element& properties, std::string_view name) {
  for (const Element& property : properties.children) {
    if (property["name"] == name) return property["value"];
  }
  return "";
}

/// "classes" or "field", if seedmap exported the tileset for such a layer.
std::string drawn_layer_type(const Tileset& tileset) {
  const auto found = std::ranges::find(tileset.details, "properties", &Element::name);
  return found == tileset.details.end() ? "" : property_of(*found, drawn_layer_property);
}

/// Nothing for a field, of which an export keeps only the greys.
std::optional<StoredLayer> stored_layer(const LaidLayer& laid, Cell origin,
                                        const Catalog& catalog) {
  const Rect area = laid.tiles.rect();
  StoredLayer layer{laid.name,
                    LayerType::Tiles,
                    Cells({origin.x + area.x, origin.y + area.y, area.width, area.height}),
                    {{"none", "none"}}};
  std::map<LaidTile, std::uint16_t> values = {{no_laid_tile, 0}};
  for (auto cell = layer.cells.values().begin(); const LaidTile tile : laid.tiles.values()) {
    const auto [entry, is_new] = values.emplace(tile, values.size());
    *cell++ = entry->second;
    if (!is_new) continue;
    if (values.size() > max_tiles)
      refuse("the layer \"{}\" has too many different tiles", laid.name);
    const Tileset& tileset = catalog.tilesets()[tile.tileset];
    const Tile& upright = tileset.tiles[tile.index];
    const std::string type = drawn_layer_type(tileset);
    if (type == "field") return std::nullopt;
    if (type == "classes" || !tileset.has_art()) layer.type = LayerType::Classes;
    layer.legend.push_back({upright.name,
                            type == "classes"
                                ? upright.name
                                : numbered_reference(tileset.name, tile.index, tile.orientation),
                            upright.terrains.empty() ? "" : upright.terrains[0]});
  }
  return layer;
}

}  // namespace

StoredMap read_stored_drawing(const fs::path& path) {
  Assets assets(read_file, {});
  StoredMap map{.from_picture = !is_document(path)};
  const Element root = map.from_picture ? Element{} : assets.document(path);
  TiledMap drawn =
      map.from_picture ? read_picture_map(path, assets) : read_tiled_map(root, path, assets);
  const auto number = [&](const char* name, std::int64_t least, std::int64_t most) {
    const double value =
        parse_number<double>(property_of(root.child("properties"), name)).value_or(1e18);
    const bool fits = value >= static_cast<double>(least) && value <= static_cast<double>(most);
    return fits ? std::optional(static_cast<std::int64_t>(value)) : std::nullopt;
  };
  map.seed = number("seed", 0, UINT32_MAX);
  map.tick = number("tick", 0, UINT32_MAX);
  const Cell origin{static_cast<int>(number("originX", -world_limit, world_limit).value_or(0)),
                    static_cast<int>(number("originY", -world_limit, world_limit).value_or(0))};

  std::size_t tile_count = 0;
  for (const Tileset& tileset : drawn.tilesets) tile_count += tileset.tiles.size();
  if (tile_count > max_tiles)
    refuse("{} has more than the limit of {} tiles", path.string(), max_tiles);
  const Catalog catalog(std::move(drawn.tilesets));
  for (const LaidLayer& laid : drawn.layers) {
    if (laid.tiles.rect().empty()) continue;
    if (auto layer = stored_layer(laid, origin, catalog)) map.layers.push_back(std::move(*layer));
  }
  return map;
}

}  // namespace seedmap
