#include "formats/map_json.h"

#include <fmt/compile.h>

#include "formats/layout.h"
#include "formats/number_rows.h"

namespace seedmap {

std::string tile_entries(const Catalog& catalog) {
  fmt::memory_buffer entries;
  for (const Tileset& tileset : catalog.tilesets()) {
    const std::string tileset_name = json_string(tileset.name);
    for (int index = 0; index < std::ssize(tileset.tiles); ++index) {
      const Tile& tile = tileset.tiles[index];
      if (entries.size() > 0) entries.push_back(',');
      fmt::format_to(
          fmt::appender(entries),
          FMT_COMPILE("\n    {{\"id\": {}, \"tileset\": {}, \"index\": {}, \"name\": {}, "
                      "\"orientation\": {}, \"tags\": {}, \"terrains\": {}}}"),
          catalog.public_id(tileset.id(index)), tileset_name, tile.original.value_or(index),
          json_string(tile.name), tile.orientation, json_list(tile.tags), json_list(tile.terrains));
    }
  }
  return fmt::to_string(entries);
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
      "  \"size\": [{}, {}],\n  \"tiles\": [{}\n  ],\n  \"layers\": [",
      layout_version, map.world.seed, map.world.tick,
      map.world.floor ? fmt::format("\n  \"floor\": {},", *map.world.floor) : "", map.window.x,
      map.window.y, map.window.width, map.window.height, tile_entries(map.recipe->catalog)));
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
