#include "formats/map_json.h"

#include <fmt/format.h>

#include "formats/layout.h"
#include "formats/number_rows.h"

namespace seedmap {

std::string tile_entries(const Catalog& catalog) {
  // These are most of a chunk's file, so they are put together without a format string.
  constexpr std::size_t usual_length = 128;
  std::string entries;
  entries.reserve(usual_length * catalog.tile_count());
  const auto add = [&](const auto&... parts) { ((entries += parts), ...); };
  for (const Tileset& tileset : catalog.tilesets()) {
    const std::string after_id = ", \"tileset\": " + json_string(tileset.name) + ", \"index\": ";
    for (int index = 0; index < std::ssize(tileset.tiles); ++index) {
      const Tile& tile = tileset.tiles[index];
      add(entries.empty() ? "" : ",",
          "\n    {\"id\": ", std::to_string(catalog.public_id(tileset.id(index))), after_id,
          std::to_string(tile.original.value_or(index)), ", \"name\": ", json_string(tile.name),
          ", \"orientation\": ", std::to_string(tile.orientation),
          ", \"tags\": ", json_list(tile.tags), ", \"terrains\": ", json_list(tile.terrains), '}');
    }
  }
  return entries;
}

namespace {

void write_objects(const ObjectList& objects, const Catalog& catalog, const Sink& sink) {
  BufferedSink text(sink);
  text += "\"objects\": [";
  for (const char* before = "\n      "; const Object& object : objects) {
    text += std::exchange(before, ",\n      ");
    text += object_json(object, catalog.public_id(object.tile));
  }
  text.finish();
}

void write_content(const MapLayer& layer, const Catalog& catalog, const Sink& sink, int threads) {
  const Layer& about = layer.stage->layer;
  if (about.type == LayerType::Objects) return write_objects(layer.objects, catalog, sink);
  if (about.type == LayerType::Classes)
    sink(fmt::format("\"classes\": {}, ", json_list(about.classes)));
  sink("\"data\": [\n");
  write_layer_rows(layer, catalog, ",\n", sink, threads);
}

}  // namespace

std::string object_json(const Object& object, std::uint32_t tile) {
  std::string text = fmt::format(R"({{"type": {}, "x": {}, "y": {})", json_string(object.type),
                                 object.cell.x, object.cell.y);
  if (object.size != Size{1, 1}) {
    text += fmt::format(R"(, "width": {}, "height": {})", object.size.width, object.size.height);
  }
  if (tile != 0) text += fmt::format(R"(, "tile": {})", tile);
  for (const auto& [name, value] : object.properties) {
    const std::string plain = property_text(value);
    const Names taken = {"type", "x", "y", "width", "height", "tile"};
    text += fmt::format(", {}: {}",
                        json_string(std::ranges::count(taken, name) > 0 ? "own_" + name : name),
                        std::holds_alternative<std::string>(value) ? json_string(plain) : plain);
  }
  return text + '}';
}

void write_map_json(const Map& map, const Sink& sink, int threads) {
  sink(fmt::format(
      "{{\n  \"format\": {},\n  \"seed\": {},\n  \"tick\": {},{}\n  \"origin\": [{}, {}],\n"
      "  \"size\": [{}, {}],\n  \"tiles\": [",
      layout_version, map.world.seed, map.world.tick,
      map.world.floor ? fmt::format("\n  \"floor\": {},", *map.world.floor) : "", map.window.x,
      map.window.y, map.window.width, map.window.height));
  sink(tile_entries(map.recipe->catalog));
  sink("\n  ],\n  \"layers\": [");
  for (const MapLayer& layer : map.layers) {
    sink(fmt::format("{}\n    {{\"name\": {}, \"type\": \"{}\", ",
                     &layer == map.layers.data() ? "" : ",", json_string(layer.stage->name),
                     name_of(layer.stage->layer.type)));
    write_content(layer, map.recipe->catalog, sink, threads);
    sink("\n    ]}");
  }
  sink("\n  ]\n}\n");
}

}  // namespace seedmap
