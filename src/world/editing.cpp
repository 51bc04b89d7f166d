// How a world takes edits.
#include "stages/tile_table.h"
#include "world/map.h"
#include "world/object_ids.h"

namespace seedmap {
namespace {

Cell checked_cell(std::int64_t x, std::int64_t y, const JsonPath& place) {
  if (std::min(x, y) < -world_limit || std::max(x, y) > world_limit) {
    place.fail(fmt::format("this cell lies outside the world, whose cells run from -{0} to {0}",
                           world_limit));
  }
  return {static_cast<int>(x), static_cast<int>(y)};
}

int editable_stage(const Recipe& recipe, const std::string& layer, const JsonPath& place) {
  const std::optional<int> stage = find_name(recipe.graph.stage_names(), layer);
  const bool is_layout =
      recipe.retiles && stage && recipe.graph.stages[*stage].layer.type == LayerType::Classes;
  return is_layout ? *stage : exported_stage(recipe, layer, place);
}

/// The tiles of that name, or else those that the terrain of that name covers.
std::vector<TileId> tiles_called(const Catalog& catalog, const std::string& name) {
  std::vector<TileId> found = catalog.matches(name);
  if (!found.empty()) return found;
  for (int id = 1; id <= catalog.tile_count(); ++id) {
    const Tile& tile = catalog.tile(static_cast<TileId>(id));
    if (tile.weight > 0 && find_name(tile.terrains, name)) found.push_back(static_cast<TileId>(id));
  }
  return found;
}

/// Those that the stage says it can place, or else those that it places near the cell.
std::vector<int> tiles_of_stage(const Recipe& recipe, const WorldKey& key, int stage, Cell cell) {
  if (const Explainer& explain = recipe.graph.stages[stage].explain)
    return explain(recipe.catalog).tiles;
  constexpr int reach = 16;
  const Rect near = square_around(cell, reach).overlap(square_around({0, 0}, world_limit));
  const Map map = Generator(recipe, World(key)).map_of({stage}, near);
  return {map.layers[0].cells.values().begin(), map.layers[0].cells.values().end()};
}

/// If several tilesets have a tile or a terrain `name`, the first in one that the layer uses.
std::optional<TileId> layers_own_tile(const Recipe& recipe, const WorldKey& key, int stage,
                                      Cell cell, const std::string& name) {
  if (recipe.graph.stages[stage].layer.type != LayerType::Tiles || lowercase(name) == "none")
    return std::nullopt;
  const auto tileset_of = [&](int id) {
    return id == 0 ? nullptr : &recipe.catalog.tileset_of(static_cast<TileId>(id));
  };
  const std::vector<TileId> tiles = tiles_called(recipe.catalog, name);
  if (tiles.empty() || tileset_of(tiles.front()) == tileset_of(tiles.back())) return std::nullopt;
  const std::vector<int> used = tiles_of_stage(recipe, key, stage, cell);
  for (const TileId tile : tiles) {
    if (std::ranges::any_of(used, [&](int id) { return tileset_of(id) == tileset_of(tile); }))
      return tile;
  }
  return std::nullopt;
}

void check_properties(const ObjectEdit& change, const JsonPath& place) {
  for (const auto& [key, value] : change.properties) {
    if (key.empty()) place.fail("a property needs a name");
    if (key == id_property) place.fail("an object's id cannot be changed");
    if (!is_utf8(key) || !is_utf8(property_text(value))) place.fail("this text is not UTF-8");
    const auto* decimal = std::get_if<double>(&value);
    if (decimal && !fits_property(*decimal))
      place.fail("a decimal must lie between -10^15 and 10^15");
  }
}

/// A picture may be given by a tag, but is recorded as one tile.
ObjectEdit with_reference(ObjectEdit change, const Catalog& catalog, const JsonPath& place) {
  if (const auto tile = change.properties.find(picture_key); tile != change.properties.end())
    tile->second = catalog.reference(
        seedmap::tiles_called(property_text(tile->second), place, catalog, true)[0]);
  return change;
}

}  // namespace

void World::edit(const Recipe& recipe, const std::string& layer, std::int64_t x, std::int64_t y,
                 const std::string& value, const JsonPath& place) {
  const Cell cell = checked_cell(x, y, place);
  const int stage = editable_stage(recipe, layer, place);
  const StageGraph& graph = recipe.graph;
  const Layer& about = graph.stages[stage].layer;
  const std::optional<Rect> edge =
      graph.nodes[graph.on_floor(about.pass, floor.value_or(1))].pass.bounds;
  if (edge && !edge->contains(cell)) {
    place.fail(fmt::format("this cell lies outside the floor of {} x {} cells", edge->width,
                           edge->height));
  }
  const std::optional<TileId> own = layers_own_tile(recipe, *this, stage, cell, value);
  edits.set(stage, cell, own ? *own : named_value(about, recipe.catalog, value, place));
}

void World::edit_objects(const Recipe& recipe, const ObjectsInCell& choice,
                         const ObjectEdit& change, const JsonPath& place, PatchCache* cache) {
  const Cell cell = checked_cell(choice.x, choice.y, place);
  const int stage = exported_stage(recipe, choice.layer, place);
  if (recipe.graph.stages[stage].layer.type != LayerType::Objects)
    place.fail(fmt::format("the layer \"{}\" holds no objects", choice.layer));
  check_properties(change, place);

  const Rect area = square_around(cell, 0);
  World part(*this, edits.within(area));
  part.is_recorded = is_recorded;
  const Objects objects = Generator(recipe, part, 1, cache).objects_with_ids(stage, area);
  Names others;
  for (const Object& object : objects) {
    const std::string& id = *object.text_of(id_property);
    if (choice.which.empty() || choice.which == id || object.is_called(choice.which)) {
      edits.edit_object(stage, cell, id, with_reference(change, recipe.catalog, place));
    } else {
      others.push_back(id);
    }
  }
  if (objects.empty()) place.fail("this cell holds no object");
  if (others.size() == objects.size())
    place.fail(fmt::format("this cell holds no \"{}\", only: {}", choice.which, abridged(others)));
}

void World::go_to(std::optional<int> other_floor) {
  if (other_floor == floor) return;
  if (edits.size() > 0) edits_elsewhere[floor.value_or(0)] = std::move(edits);
  floor = other_floor;
  edits = std::move(edits_elsewhere[floor.value_or(0)]);
  edits_elsewhere.erase(floor.value_or(0));
}

std::map<int, Overlay> World::edits_by_floor() const {
  std::map<int, Overlay> all = edits_elsewhere;
  all[floor.value_or(0)] = edits;
  return all;
}

}  // namespace seedmap
