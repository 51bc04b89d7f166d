#include "jobs/init/terrain_world.h"

#include <set>

#include "core/error.h"
#include "jobs/init/starter_file.h"
#include "world/map.h"

namespace seedmap::init {
namespace {

/// Generates a window of a parameter file that is not on disk.
class Trial {
 public:
  /// Why the file's last layer is of no use, if it is not.
  std::optional<std::string> fault_of(const std::string& text, const SurveyedSet& set) {
    const fs::path name = "the starter";
    const auto read = [&](const fs::path& path) { return path == name ? text : read_file(path); };
    try {
      const Recipe recipe = load_recipe({name, false, read}, {}, {&catalogs_});
      const Map map = generate(recipe, World(1), {0, 0, 96, 64});
      if (shapes_shown(map.layers.back().cells, *set.rules) < 3) return "its tiles give a flat map";
    } catch (const InputError& error) {
      return error.what();
    }
    return std::nullopt;
  }

 private:
  static std::ptrdiff_t shapes_shown(const Cells& cells, const Adjacency& rules) {
    const std::set<int> tiles(cells.values().begin(), cells.values().end());
    return std::ranges::count_if(rules.shapes, [&](const Shape& shape) {
      return std::ranges::any_of(shape.tiles, [&](int tile) { return tiles.contains(tile); });
    });
  }

  CatalogCache catalogs_;
};

std::string title_of(const SurveyedSet& set) {
  return fmt::format("the set \"{}\"",
                     set.rules->name.empty() ? set.tileset->name : set.rules->name);
}

/// The plan without the layers after this one.
WorldPlan up_to(WorldPlan plan, int layer) {
  std::erase_if(plan.areas, [&](const Area& area) { return area.layer > layer; });
  plan.layers.resize(layer + 1);
  return plan;
}

std::vector<TileId> plants_for(const WorldPlan& plan) {
  const SurveyedTerrain* land = plan.areas[plan.mainland()].terrain;
  const Tileset& tileset = *plan.layers[0].set->tileset;
  if (!land || land->material > detect::Material::Snow || tileset.layout.isometric) return {};
  std::vector<TileId> plants;
  for (const int index : detect::find_plants(tileset)) plants.push_back(tileset.id(index));
  return plants;
}

Names what_is_left_out(const std::vector<SurveyedSet>& sets, const WorldPlan& plan) {
  Names notes;
  for (const SurveyedSet& set : sets) {
    Names unused;
    for (const SurveyedTerrain& terrain : set.terrains) {
      const auto shows_it = [&](const Area& area) {
        return area.terrain == &terrain || (area.terrain && area.terrain->looks_like(terrain));
      };
      if (!terrain.is_unset() && !terrain.is_clear && std::ranges::none_of(plan.areas, shows_it))
        unused.push_back(terrain.name);
    }
    const bool is_drawn = std::ranges::count(plan.layers, &set, &PlannedLayer::set) > 0;
    const bool has_patches = std::ranges::any_of(
        set.terrains, [](const SurveyedTerrain& terrain) { return !terrain.can_hold.empty(); });
    if (is_drawn && !unused.empty()) {
      notes.push_back(fmt::format(
          "left out of {}: {}; they lack tiles to meet the others, or the world has enough",
          title_of(set), abridged(unused)));
    } else if (!is_drawn && (set.terrains.size() > 1 || !unused.empty())) {
      const char* reason = !has_patches ? "a patch needs a tile of each terrain alone, four "
                                          "corners and four sides, and it lacks some"
                           : unused.empty()
                               ? "the world has its terrains already"
                               : "it meets none of the world's terrains, or the world has enough";
      notes.push_back(fmt::format("left out {}: {}", title_of(set), reason));
    }
  }
  return notes;
}

std::string what_is_drawn(const WorldPlan& plan) {
  Names names;
  for (const Area& area : plan.areas) {
    if (area.terrain && !area.terrain->is_unset() && !find_name(names, area.terrain->name))
      names.push_back(area.terrain->name);
  }
  return fmt::format("the world has {}{}", join(names, ", "),
                     plan.areas[0].terrain ? "" : ", over a plain colour");
}

}  // namespace

TerrainWorld terrain_world(const ArtRequest& request, const std::string& more_keys,
                           const Catalog& catalog) {
  std::vector<SurveyedSet> sets = survey_sets(catalog);
  TerrainWorld world;
  Trial trial;
  // Drops the first set that fails its trial, if one does.
  const auto drops_a_set = [&](const WorldPlan& plan) {
    for (int layer = 0; layer < std::ssize(plan.layers); ++layer) {
      const SurveyedSet& set = *plan.layers[layer].set;
      const auto fault = trial.fault_of(
          starter_text({request.art.generic_string(), more_keys}, catalog, up_to(plan, layer), {}),
          set);
      if (!fault) continue;
      world.notes.push_back(fmt::format("left out {}: {}", title_of(set), *fault));
      sets.erase(sets.begin() + (&set - sets.data()));
      return true;
    }
    return false;
  };
  WorldPlan plan = plan_world(sets);
  while (drops_a_set(plan)) plan = plan_world(sets);

  world.notes = world.notes + what_is_left_out(sets, plan);
  if (plan.areas.empty()) return world;
  world.notes.push_back(what_is_drawn(plan));
  world.plants = plants_for(plan);
  world.text = starter_text({request.reference(), more_keys}, catalog, plan, world.plants);
  return world;
}

TerrainWorld free_world(const ArtRequest& request, const Catalog& catalog) {
  Trial trial;
  for (const SurveyedSet& set : survey_sets(catalog)) {
    if (!trial.fault_of(free_starter_text({request.art.generic_string()}, set), set))
      return {free_starter_text({request.reference()}, set),
              {fmt::format("the tiles of {} are placed freely, without a layout", title_of(set))}};
  }
  return {};
}

}  // namespace seedmap::init
