#include "jobs/save/edited_map.h"

#include <cmath>
#include <set>

#include "formats/stored/stored_map.h"
#include "world/object_ids.h"

namespace seedmap {
namespace {

Names titles_of(const Objects& objects) {
  Names titles;
  for (const Object& object : objects) titles.push_back(object.title());
  return titles;
}

/// A stored map gives its properties as text. `old` is null for a new one.
Property typed_like(const Property* old, const std::string& text) {
  if (old && std::holds_alternative<std::string>(*old)) return text;
  const double decimal = parse_number<double>(text).value_or(NAN);
  if (old && std::holds_alternative<double>(*old) && fits_property(decimal)) return decimal;
  return property_of(text);
}

ObjectEdit changed_properties(const Object& before, const Object& after) {
  ObjectEdit edit;
  for (const auto& [written, value] : after.properties) {
    const bool is_escaped = written.starts_with("own_") && !before.properties.contains(written) &&
                            before.properties.contains(written.substr(4));
    const std::string key = written.substr(is_escaped ? 4 : 0);
    const auto found = before.properties.find(key);
    const Property* old = found == before.properties.end() ? nullptr : &found->second;
    const Property now = typed_like(old, property_text(value));
    if (key != id_property && (!old || *old != now))
      edit.properties[key == picture_key ? escaped_picture_key : key] = now;
  }
  return edit;
}

struct Comparison {
  const StoredLayer& edited;
  const MapLayer& generated;
  int stage;
  const Catalog& catalog;
  const JsonPath& file;
  std::set<std::string>& unknown_pictures;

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

  std::optional<TileId> own_picture(const Object& object) const {
    if (object.tile == 0) return std::nullopt;
    const std::string& reference = edited.legend[object.tile].reference;
    const std::vector<TileId> found = catalog.matches(reference);
    if (found.size() == 1) return found[0];
    unknown_pictures.insert(reference);
    return std::nullopt;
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

  /// `objects` are the generated ones, with their ids.
  void add_objects(const Objects& objects, Overlay& edits) const {
    std::map<Cell, std::array<Objects, 2>> before_and_after;
    for (const Object& object : objects) before_and_after[object.cell][0].push_back(object);
    for (const Object& object : edited.objects) before_and_after[object.cell][1].push_back(object);
    for (auto& [cell, both] : before_and_after) {
      auto& [kept, after] = both;
      if (!std::ranges::is_permutation(titles_of(kept), titles_of(after)))
        kept = replace_objects(cell, after, edits);
      for (const Object& object : after) {
        if (kept.empty()) break;
        // A placed object's title may differ in letter case.
        const auto own = std::ranges::find(kept, object.title(), &Object::title);
        const auto before = own == kept.end() ? kept.begin() : own;
        ObjectEdit edit = changed_properties(*before, object);
        if (const auto picture = own_picture(object); picture && *picture != before->tile)
          edit.properties[picture_key] = catalog.reference(*picture);
        if (!edit.properties.empty())
          edits.edit_object(stage, cell, *before->text_of(id_property), edit);
        kept.erase(before);
      }
    }
  }

  /// Returns what the cell then holds.
  Objects replace_objects(Cell cell, const Objects& after, Overlay& edits) const {
    if (after.size() > 1) place_of(cell).fail("an edit can leave only one object in a cell");
    const Layer& layer = generated.stage->layer;
    const std::uint16_t sort =
        named_value(layer, catalog, after.empty() ? "none" : after[0].title(), place_of(cell));
    edits.set(stage, cell, sort);
    if (sort == 0) return {};
    Object placed = layer.sorts[sort - 1];
    placed.cell = cell;
    placed.properties[id_property] = placed_id(placed);
    return {placed};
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
  Generator generator(recipe, World(key), threads);
  const Map bare = generator.map(checked_window(area.x, area.y, area.width, area.height));
  // Tiles that only follow the earlier edits of a layout are no edits themselves.
  const Overlay layouts = recipe.retiles ? world.edits.layouts(recipe) : Overlay();
  const std::optional<Map> retiled =
      layouts.size() == 0 ? std::nullopt
                          : std::optional(generate(recipe, World(key, layouts), area, threads));
  std::set<std::string> unknown_pictures;
  for (const StoredLayer& layer : edited.layers) {
    if (!find_name(recipe.graph.stage_names(), layer.name)) {
      place.fail(
          fmt::format("unknown layer \"{}\"; a save keeps only the exported layers, so remove it "
                      "or move its content",
                      layer.name));
    }
    const int stage = exported_stage(recipe, layer.name, place);
    const LayerType type = recipe.graph.stages[stage].layer.type;
    const Map& generated = retiled && type != LayerType::Classes ? *retiled : bare;
    const MapLayer& own =
        generated.layers[std::ranges::find(recipe.exported, stage) - recipe.exported.begin()];
    // An empty layer of a Tiled map does not say whether it is of tiles or of classes.
    if (layer.type != type && (layer.legend.size() != 1 || layer.type == LayerType::Objects ||
                               type == LayerType::Objects || type == LayerType::Field)) {
      place.fail(fmt::format("\"{}\" must be a {} layer", layer.name, name_of(type)));
    }
    world.edits.clear(stage, area);
    const Comparison comparison{layer, own, stage, recipe.catalog, place, unknown_pictures};
    if (type != LayerType::Objects) {
      comparison.add_cells(world.edits);
    } else {
      comparison.add_objects(generator.objects_with_ids(stage, area), world.edits);
    }
  }
  if (!unknown_pictures.empty()) {
    warnings.push_back(
        fmt::format("{}: some objects keep their usual picture, since the catalog lacks the tiles "
                    "that they have here: {}",
                    place.text(), abridged({unknown_pictures.begin(), unknown_pictures.end()})));
  }
  return warnings;
}

}  // namespace seedmap
