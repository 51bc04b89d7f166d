#include "export/map_json.h"

#include <cstring>

namespace seedmap {
namespace {

std::string tile_entries(const Catalog& catalog) {
  Names entries;
  for (const Tileset& tileset : catalog.tilesets()) {
    const std::string tileset_name = json_string(tileset.name);
    for (int index = 0; index < std::ssize(tileset.tiles); ++index) {
      const Tile& tile = tileset.tiles[index];
      entries.push_back(fmt::format(
          "\n    {{\"id\": {}, \"tileset\": {}, \"index\": {}, \"name\": {}, \"orientation\": {}, "
          "\"tags\": {}, \"terrains\": {}}}",
          tileset.id(index), tileset_name, index, json_string(tile.name), tile.orientation,
          json_list(tile.tags), json_list(tile.terrains)));
    }
  }
  return join(entries, ",");
}

/// A value's digits and comma, padded so that one fixed-size copy writes it.
struct Numeral {
  std::array<char, 7> text;
  std::uint8_t length;
};

std::vector<Numeral> numerals_for(const MapLayer& layer) {
  const std::span<const std::uint16_t> values = layer.cells.values();
  std::uint16_t highest = 0;
  for (const std::uint16_t value : values) highest = std::max(highest, value);
  const int first = layer.stage->layer.type == LayerType::Classes ? -1 : 0;
  std::vector<Numeral> numerals(highest + 1);
  for (int number = first; Numeral & numeral : numerals) {
    char* end = std::to_chars(numeral.text.data(), &numeral.text.back(), number++).ptr;
    *end = ',';
    numeral.length = static_cast<std::uint8_t>(end + 1 - numeral.text.data());
  }
  return numerals;
}

void write_rows(const MapLayer& layer, const Sink& sink) {
  constexpr std::size_t batch = 1 << 17;
  const std::vector<Numeral> numerals = numerals_for(layer);
  const Rect window = layer.cells.rect();
  std::vector<char> buffer(batch + (window.width + 1) * sizeof(Numeral));
  char* end = buffer.data();
  for (int y = window.y; y < window.bottom(); ++y) {
    *end++ = '\n';
    const Numeral* table = numerals.data();
    for (const std::uint16_t value : std::span(&layer.cells(window.x, y), window.width)) {
      const std::uint8_t length = table[value].length;
      std::memcpy(end, &table[value], sizeof(Numeral));
      end += length;
    }
    const bool last = y + 1 == window.bottom();
    const std::size_t size = end - buffer.data();
    if (!last && size < batch) continue;
    sink({buffer.data(), last ? size - 1 : size});
    end = buffer.data();
  }
}

}  // namespace

void write_map_json(const Map& map, const Sink& sink) {
  sink(fmt::format(
      "{{\n  \"format\": {},\n  \"seed\": {},\n  \"tick\": {},\n  \"origin\": [{}, {}],\n"
      "  \"size\": [{}, {}],\n  \"tiles\": [{}\n  ],\n  \"layers\": [",
      map.recipe->format, map.world.seed, map.world.tick, map.window.x, map.window.y,
      map.window.width, map.window.height, tile_entries(map.recipe->catalog)));
  for (const MapLayer& layer : map.layers) {
    const Layer& about = layer.stage->layer;
    const bool has_classes = about.type == LayerType::Classes;
    sink(fmt::format("{}\n    {{\"name\": {}, \"type\": \"{}\", {}\"data\": [",
                     &layer == map.layers.data() ? "" : ",", json_string(layer.stage->name),
                     name_of(about.type),
                     has_classes ? "\"classes\": " + json_list(about.classes) + ", " : ""));
    write_rows(layer, sink);
    sink("\n    ]}");
  }
  sink("\n  ]\n}\n");
}

}  // namespace seedmap
