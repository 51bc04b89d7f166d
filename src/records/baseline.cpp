#include "records/baseline.h"

#include <set>

#include "core/problems.h"
#include "records/layer_digests.h"
#include "records/layer_prints.h"
#include "world/object_ids.h"

namespace seedmap {
namespace {

std::map<Cell, std::string> names_in(const std::vector<Cell>& cells, int stage,
                                     const Recipe& recipe, Generator& generator) {
  Rect area;
  for (const Cell cell : cells) area = area.joined(square_around(cell, 0));
  const Layer& layer = recipe.graph.stages[stage].layer;
  std::map<Cell, std::string> names;
  if (layer.type != LayerType::Objects) {
    const Map map = generator.map_of({stage}, area);
    for (const Cell cell : cells)
      names[cell] = value_name(layer, recipe.catalog, map.layers[0].cells(cell.x, cell.y));
    return names;
  }
  std::map<Cell, Names> ids;
  for (const Object& object : generator.objects_with_ids(stage, area))
    ids[object.cell].push_back(*object.text_of(id_property));
  for (const Cell cell : cells) names[cell] = ids.contains(cell) ? join(ids[cell], "\n") : "none";
  return names;
}

/// Only a sheet gives a tile a place that outlives its name.
void note_tile_places(const CellNames& names, const Recipe& recipe,
                      std::map<std::string, std::string>& places) {
  const Catalog& catalog = recipe.catalog;
  for (const Stage& stage : recipe.graph.stages) {
    if (stage.layer.type != LayerType::Tiles || !names.contains(stage.name)) continue;
    std::set<std::string> tiles;
    for (const auto& cell : names.at(stage.name)) tiles.insert(cell.second);
    for (const std::string& name : tiles) {
      const std::vector<TileId> found = catalog.matches(name);
      if (found.size() != 1 || !catalog.tileset_of(found[0]).has_art()) continue;
      const Tileset& tileset = catalog.tileset_of(found[0]);
      const Tile& tile = catalog.tile(found[0]);
      const std::string place =
          numbered_reference(tileset.name, catalog.original_index(found[0]), tile.orientation);
      // A tile without a name of its own is called by its place already.
      if (place != name && place != tileset.name + "/#" + tile.name) places[name] = place;
    }
  }
}

void note_alike(const Recipe& recipe, const Overlay& edits, ObjectFinder finder,
                Baseline& baseline) {
  for (int stage = 0; stage < std::ssize(recipe.graph.stages); ++stage) {
    const std::string& layer = recipe.graph.stages[stage].name;
    if (recipe.graph.stages[stage].layer.type != LayerType::Objects) continue;
    const auto note = [&](const Sighting& object) {
      if (is_bound_to(object.id, object.cell) || baseline.alike[layer].contains(object.id)) return;
      for (const Sighting& other : finder.alike(stage, object))
        baseline.alike[layer][other.id] = other.cell;
    };
    for (const auto& cell : edits.values_of(stage)) {
      for (const std::string& id : ids_met(baseline.met.at(layer).at(cell.first)))
        note({cell.first, id});
    }
    for (const auto& cell : edits.objects_of(stage)) {
      for (const auto& object : cell.second) note({cell.first, object.first});
    }
  }
}

}  // namespace

Names ids_met(const std::string& met) { return met == "none" ? Names{} : split(met, "\n"); }

World bare_floor(const World& world, int floor) {
  World bare(WorldKey{world.seed, world.tick, floor == 0 ? std::nullopt : std::optional(floor)});
  bare.is_recorded = world.is_recorded;
  return bare;
}

LayerPrints layer_prints(const Recipe& recipe, const World& bare, Rect window, PatchCache* cache) {
  const Map map = printed_map(recipe, bare, window, cache);
  const Digests of_numbers = layer_digests(map);
  LayerPrints prints;
  for (const MapLayer& layer : map.layers) {
    const std::string& name = layer.stage->name;
    prints[name] = {of_numbers.at(name), digest_of_names(layer, recipe.catalog)};
  }
  return prints;
}

CellNames what_edits_meet(const Recipe& recipe, const World& bare, const Overlay& edits,
                          CellNames known, PatchCache* cache) {
  constexpr BlockGrid squares{64};
  Generator generator(recipe, bare, 1, cache);
  CellNames met;
  for (const auto& [stage, values] : edits.values()) {
    const std::string& layer = recipe.graph.stages[stage].name;
    std::map<Block, std::vector<Cell>> unknown;
    for (const auto& edit : values) {
      if (auto entry = known[layer].extract(edit.first)) {
        met[layer].insert(std::move(entry));
      } else {
        unknown[squares.block_at(edit.first)].push_back(edit.first);
      }
    }
    for (const auto& square : unknown)
      met[layer].merge(names_in(square.second, stage, recipe, generator));
  }
  return met;
}

Baselines baselines_of(const Recipe& recipe, const World& world, Rect window, Baselines known,
                       PatchCache* cache) {
  if (known.tick != world.tick && recipe.graph.has_time()) known.floors.clear();
  const std::map<int, Overlay> floors = world.edits_by_floor();
  std::size_t edits = 0;
  for (const auto& floor : floors) edits += floor.second.size();

  Baselines all{world.tick, window};
  for (const auto& floor : floors) {
    const World bare = bare_floor(world, floor.first);
    Baseline baseline = std::move(known.floors[floor.first]);
    const bool is_made = Problems().attempt([&] {
      if (baseline.layers.empty() || known.window != window)
        baseline.layers = layer_prints(recipe, bare, window, cache);
      CellNames met = std::exchange(baseline.met, {});
      if (edits > max_met_edits) return;
      baseline.met = what_edits_meet(recipe, bare, floor.second, std::move(met), cache);
      note_alike(recipe, floor.second, {recipe, bare, cache}, baseline);
    });
    note_tile_places(floor.second.named(recipe).cells, recipe, all.tile_places);
    note_tile_places(baseline.met, recipe, all.tile_places);
    if (is_made) all.floors[floor.first] = std::move(baseline);
  }
  return all;
}

}  // namespace seedmap
