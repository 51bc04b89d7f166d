#include "jobs/edited_map.h"

#include "formats/stored/stored_map.h"

namespace seedmap {
namespace {

struct Comparison {
  const StoredLayer& edited;
  const MapLayer& generated;
  int stage;
  const Catalog& catalog;
  const JsonPath& file;

  JsonPath place_of(Cell cell) const {
    return {file.file, fmt::format("{}, cell {},{}", edited.name, cell.x, cell.y)};
  }

  std::uint16_t own_value(const Legend& legend, Cell cell) const {
    if (legend.is_flipped && catalog.matches(legend.reference).empty()) {
      place_of(cell).fail(
          "this tile is flipped or turned in a way that its tileset does not allow");
    }
    return named_value(generated.stage->layer, catalog, legend.reference, place_of(cell));
  }

  void add_cells(Overlay& edits) const {
    std::map<std::uint16_t, std::uint16_t> own_values;
    for_each_in(edited.cells.rect(), [&](int x, int y) {
      std::uint16_t value = edited.cells(x, y);
      if (!edited.legend.empty()) {
        if (!own_values.contains(value))
          own_values[value] = own_value(edited.legend[value], {x, y});
        value = own_values[value];
      }
      if (value != generated.cells(x, y)) edits.set(stage, {x, y}, value);
    });
  }

  void add_objects(Overlay& edits) const {
    std::map<Cell, std::array<Names, 2>> before_and_after;
    for (const Object& object : generated.objects)
      before_and_after[object.cell][0].push_back(object.title());
    for (const Object& object : edited.objects)
      before_and_after[object.cell][1].push_back(object.title());
    for (const auto& [cell, titles] : before_and_after) {
      const auto& [before, after] = titles;
      if (std::ranges::is_permutation(before, after)) continue;
      if (after.size() > 1) place_of(cell).fail("an edit can leave only one object in a cell");
      edits.set(stage, cell,
                named_value(generated.stage->layer, catalog, after.empty() ? "none" : after[0],
                            place_of(cell)));
    }
  }
};

std::string world_text(const WorldKey& key) {
  return fmt::format("seed {} at tick {}{}", key.seed, key.tick,
                     key.floor ? fmt::format(" on floor {}", *key.floor) : "");
}

}  // namespace

void add_edited_map(const fs::path& path, const Recipe& recipe, int threads, World& world) {
  const JsonPath place{path.string()};
  const StoredMap edited = read_stored_map(path);
  if (edited.from_picture)
    place.fail("a picture does not name its tiles; give the map.json or a Tiled map");
  const WorldKey key{edited.seed.value_or(world.seed), edited.tick.value_or(world.tick),
                     edited.seed ? edited.floor : world.floor};
  if (key != world)
    place.fail(fmt::format("this map is of {}, but the save is of {}", world_text(key),
                           world_text(world)));
  if (edited.layers.empty()) place.fail("this map has no layers");

  const Rect area = edited.window;
  const Map generated = generate(recipe, World(key),
                                 checked_window(area.x, area.y, area.width, area.height), threads);
  for (const StoredLayer& layer : edited.layers) {
    if (!find_name(recipe.graph.stage_names(), layer.name)) {
      place.fail(
          fmt::format("unknown layer \"{}\"; a save keeps only the exported layers, so remove it "
                      "or move its content",
                      layer.name));
    }
    const int stage = exported_stage(recipe, layer.name, place);
    const MapLayer& own =
        generated.layers[std::ranges::find(recipe.exported, stage) - recipe.exported.begin()];
    const LayerType type = own.stage->layer.type;
    // An empty layer of a Tiled map does not say whether it is of tiles or of classes.
    if (layer.type != type && (layer.legend.size() != 1 || type == LayerType::Objects)) {
      place.fail(fmt::format("\"{}\" must be a {} layer", layer.name, name_of(type)));
    }
    world.edits.clear(stage, area);
    const Comparison comparison{layer, own, stage, recipe.catalog, place};
    type == LayerType::Objects ? comparison.add_objects(world.edits)
                               : comparison.add_cells(world.edits);
  }
}

}  // namespace seedmap
