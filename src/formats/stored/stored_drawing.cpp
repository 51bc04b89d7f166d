// Reads a Tiled map or a picture as a stored map.
#include <cmath>

#include "catalog/picture_map.h"
#include "catalog/tiled/objects.h"
#include "catalog/tiled/tileset_reader.h"
#include "core/error.h"
#include "formats/stored/stored_map.h"
#include "formats/tiled/atlas.h"

namespace seedmap {
namespace {

std::string value_called(const Element& properties, std::string_view name) {
  for (const Element& property : properties.children) {
    if (property["name"] == name) return property["value"];
  }
  return "";
}

/// "classes" or "field", if seedmap exported the tileset for such a layer.
std::string drawn_layer_type(const Tileset& tileset) {
  const auto found = std::ranges::find(tileset.details, "properties", &Element::name);
  return found == tileset.details.end() ? "" : value_called(*found, drawn_layer_property);
}

bool is_grey(LaidTile tile, const Catalog& catalog) {
  return tile != no_laid_tile && drawn_layer_type(catalog.tilesets()[tile.tileset]) == "field";
}

/// Each grey stands for the level in the middle of those that it shows.
StoredLayer stored_field(const LaidLayer& laid, Cell origin, const Catalog& catalog) {
  const Rect area = laid.tiles.rect();
  StoredLayer layer{.name = laid.name,
                    .type = LayerType::Field,
                    .cells = Cells({origin.x + area.x, origin.y + area.y, area.width, area.height}),
                    .has_only_greys = true};
  for_each_in(area, [&](int x, int y) {
    const LaidTile tile = laid.tiles(x, y);
    if (!is_grey(tile, catalog))
      refuse(
          "the layer \"{}\" has the greys of a field, but none in cell {},{}; paint all of it with "
          "one tileset",
          laid.name, origin.x + x, origin.y + y);
    layer.cells(origin.x + x, origin.y + y) = static_cast<std::uint16_t>(tile.index << 8 | 128);
  });
  return layer;
}

Legend legend_of(LaidTile tile, const Catalog& catalog) {
  const Tileset& tileset = catalog.tilesets()[tile.tileset];
  const Tile& upright = tileset.tiles[tile.index];
  return {upright.name,
          drawn_layer_type(tileset) == "classes"
              ? upright.name
              : numbered_reference(tileset.name, tile.index, tile.orientation),
          upright.terrains.empty() ? "" : upright.terrains[0], tile.orientation != 0};
}

StoredLayer stored_layer(const LaidLayer& laid, Cell origin, const Catalog& catalog) {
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
    const std::string type = drawn_layer_type(tileset);
    if (type == "field") return stored_field(laid, origin, catalog);
    if (type == "classes" || !tileset.has_art()) layer.type = LayerType::Classes;
    layer.legend.push_back(legend_of(tile, catalog));
  }
  return layer;
}

/// None for an object from a template, whose id may count through other tilesets.
LaidTile tile_of(const Element& object, const Element& root, const Catalog& catalog) {
  const std::uint32_t id = parse_number<std::uint32_t>(object["gid"]).value_or(0);
  if (id == 0 || object.has("template")) return no_laid_tile;
  const auto global = static_cast<int>(id & tiled_id_bits);
  LaidTile tile = no_laid_tile;
  int start = 0;
  for (std::int16_t tileset = 0; const Element& entry : root.all("tileset")) {
    const int first = entry.integer("firstgid", 1, tiled_id_bits);
    if (first <= global && first > start) std::tie(tile.tileset, start) = std::pair(tileset, first);
    ++tileset;
  }
  if (tile.tileset < 0 || global - start >= catalog.tilesets()[tile.tileset].original_count())
    return no_laid_tile;
  tile.index = static_cast<std::uint16_t>(global - start);
  tile.orientation = static_cast<std::uint8_t>(tiled_orientation(id));
  return tile;
}

/// An object lies in the cell nearest to where an export would have put it.
StoredLayer stored_objects(const Element& group, const Element& root, Cell origin,
                           const Catalog& catalog) {
  const bool isometric = is_isometric(root);
  const double height = root.integer("tileheight", 1, max_tile_side);
  const double width = isometric ? height : root.integer("tilewidth", 1, max_tile_side);
  StoredLayer layer{group["name"], LayerType::Objects, {}, {{"none", "none"}}};
  std::map<LaidTile, TileId> values = {{no_laid_tile, 0}};
  for (const Element& object : group.all("object")) {
    const auto cells = [&](const char* axis, double unit) {
      const double at = parse_number<double>(object[axis]).value_or(0) / unit;
      return static_cast<int>(
          std::lround(std::fmin(std::fmax(at, -max_window_side), max_window_side)));
    };
    const int from_foot = object.has("gid") ? 1 : 0;
    layer.objects.push_back({object[object["name"].empty() ? "type" : "name"],
                             {origin.x + cells("x", width) - (isometric ? from_foot : 0),
                              origin.y + cells("y", height) - from_foot}});
    const auto [value, is_new] = values.emplace(tile_of(object, root, catalog), values.size());
    if (values.size() > max_tiles)
      refuse("the layer \"{}\" has too many different tiles", layer.name);
    if (is_new) layer.legend.push_back(legend_of(value->first, catalog));
    layer.objects.back().tile = value->second;
    for (const Element& property : object.child("properties").all("property")) {
      if (!find_name({"name", "kind", "lock"}, property["name"]))
        layer.objects.back().properties[property["name"]] = property["value"];
    }
  }
  return layer;
}

void add_layers_without_cells(const Element& group, const Element& root, Cell origin,
                              const Catalog& catalog, StoredMap& map) {
  for (const Element& child : group.children) {
    if (child.name == "group") add_layers_without_cells(child, root, origin, catalog, map);
    if (child.name == "objectgroup")
      map.layers.push_back(stored_objects(child, root, origin, catalog));
    if (child.name == "imagelayer") map.other_layers.push_back(child["name"]);
  }
}

}  // namespace

StoredMap read_stored_drawing(const fs::path& path) {
  Assets assets(read_file, {});
  StoredMap map{.from_picture = !is_document(path)};
  Element root = map.from_picture ? Element{} : assets.document(path);
  TiledMap drawn =
      map.from_picture ? read_picture_map(path, assets) : read_tiled_map(root, path, assets);
  complete_objects(root, path, assets);
  for (Tileset& tileset : drawn.tilesets) {
    const std::string name = value_called(root.child("properties"), linked_name_property(tileset));
    if (!name.empty()) tileset.name = name;
  }
  const auto number = [&](const char* name, std::int64_t least, std::int64_t most) {
    const double value =
        parse_number<double>(value_called(root.child("properties"), name)).value_or(1e18);
    const bool fits = value >= static_cast<double>(least) && value <= static_cast<double>(most);
    return fits ? std::optional(static_cast<std::int64_t>(value)) : std::nullopt;
  };
  map.seed = number("seed", 0, UINT32_MAX);
  map.tick = number("tick", 0, UINT32_MAX);
  map.floor = number("floor", 1, max_floor);
  const Cell origin{static_cast<int>(number("originX", -world_limit, world_limit).value_or(0)),
                    static_cast<int>(number("originY", -world_limit, world_limit).value_or(0))};

  std::size_t tile_count = 0;
  for (const Tileset& tileset : drawn.tilesets) tile_count += tileset.tiles.size();
  if (tile_count > max_tiles)
    refuse("{} has more than the limit of {} tiles", path.string(), max_tiles);
  const Catalog catalog(std::move(drawn.tilesets));
  map.window = {origin.x, origin.y, root.integer("width", 0, INT32_MAX, 0),
                root.integer("height", 0, INT32_MAX, 0)};
  for (const LaidLayer& laid : drawn.layers) {
    if (!laid.tiles.rect().empty())
      map.window = map.layers.emplace_back(stored_layer(laid, origin, catalog)).cells.rect();
  }
  add_layers_without_cells(root, root, origin, catalog, map);
  return map;
}

}  // namespace seedmap
