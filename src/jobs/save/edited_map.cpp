#include "jobs/save/edited_map.h"

#include "formats/stored/stored_map.h"

namespace seedmap {
namespace {

Names titles_of(const Objects& objects) {
  Names titles;
  for (const Object& object : objects) titles.push_back(object.title());
  return titles;
}

/// Those of `edited` that none of the objects which will be in its cell has.
Names lost_properties(const Object& edited, const Objects& kept) {
  Names keys;
  for (const auto& property : edited.properties) {
    const auto has_it = [&](const Object& object) {
      const auto found = object.properties.find(property.first);
      return found != object.properties.end() &&
             property_text(found->second) == property_text(property.second);
    };
    if (std::ranges::none_of(kept, has_it)) keys.push_back(property.first);
  }
  return keys;
}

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
      const int unseen_bits = edited.has_only_greys ? 8 : 0;
      if (value >> unseen_bits != generated.cells(x, y) >> unseen_bits)
        edits.set(stage, {x, y}, value);
    });
  }

  /// Returns the cells in which a property is lost.
  Names add_objects(Overlay& edits) const {
    std::map<Cell, std::array<Objects, 2>> before_and_after;
    for (const Object& object : generated.objects)
      before_and_after[object.cell][0].push_back(object);
    for (const Object& object : edited.objects) before_and_after[object.cell][1].push_back(object);
    Names lost;
    for (auto& [cell, objects] : before_and_after) {
      auto& [kept, after] = objects;
      if (!std::ranges::is_permutation(titles_of(kept), titles_of(after))) {
        if (after.size() > 1) place_of(cell).fail("an edit can leave only one object in a cell");
        const Layer& layer = generated.stage->layer;
        const std::uint16_t sort =
            named_value(layer, catalog, after.empty() ? "none" : after[0].title(), place_of(cell));
        edits.set(stage, cell, sort);
        kept = sort == 0 ? Objects{} : Objects{layer.sorts[sort - 1]};
      }
      for (const Object& object : after) {
        for (const std::string& key : lost_properties(object, kept))
          lost.push_back(
              fmt::format("\"{}\" of the {} at {},{}", key, object.title(), cell.x, cell.y));
      }
    }
    return lost;
  }
};

std::string world_text(const WorldKey& key) {
  return fmt::format("seed {} at tick {}{}", key.seed, key.tick,
                     key.floor ? fmt::format(" on floor {}", *key.floor) : "");
}

}  // namespace

Names add_edited_map(const fs::path& path, const Recipe& recipe, int threads, World& world) {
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
  Names warnings;
  for (const std::string& name : edited.other_layers)
    warnings.push_back(
        fmt::format("{}: a save cannot keep the image layer \"{}\"", place.text(), name));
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
    if (layer.type != type &&
        (layer.legend.size() != 1 || type == LayerType::Objects || type == LayerType::Field)) {
      place.fail(fmt::format("\"{}\" must be a {} layer", layer.name, name_of(type)));
    }
    world.edits.clear(stage, area);
    const Comparison comparison{layer, own, stage, recipe.catalog, place};
    if (type != LayerType::Objects) {
      comparison.add_cells(world.edits);
    } else if (const Names lost = comparison.add_objects(world.edits); !lost.empty()) {
      warnings.push_back(fmt::format(
          "{}: {}: a save keeps which object stands where, but not these properties: {}",
          place.text(), layer.name, abridged(lost)));
    }
  }
  return warnings;
}

}  // namespace seedmap
