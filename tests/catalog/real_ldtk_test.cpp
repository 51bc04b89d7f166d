// Our tiles beside those that LDtk itself stored in its sample projects.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace real_ldtk_test {
namespace {

Json& with_key(Json& list, const char* key, const Json& value) {
  return *std::find_if(list.begin(), list.end(),
                       [&](const Json& item) { return item[key] == value; });
}

bool uses_chance(const Json& rule) {
  const auto varies = [&](const std::string& axis) {
    return rule["tileRandom" + axis + "Min"] != rule["tileRandom" + axis + "Max"];
  };
  return rule["chance"] < 1 || rule["perlinActive"] == true || varies("X") || varies("Y");
}

/// Switches off the rules that use chance, and leaves the others their first choice of tiles.
/// Returns the rules as they were, by their uids.
std::map<int, Json> remove_chance(Json& project) {
  std::map<int, Json> rules;
  for (Json& layer : project["defs"]["layers"]) {
    for (Json& group : layer["autoRuleGroups"]) {
      for (Json& rule : group["rules"]) {
        rules[rule["uid"]] = rule;
        if (uses_chance(rule)) rule["active"] = false;
        if (!rule["tileRectsIds"].empty())
          rule["tileRectsIds"] = Json::array({rule["tileRectsIds"][0]});
      }
    }
  }
  return rules;
}

/// The tile of the rule's first choice that corresponds to `tile`.
int in_first_choice(const Json& rule, int tile) {
  for (const Json& stamp : rule["tileRectsIds"]) {
    const auto found = std::find(stamp.begin(), stamp.end(), tile);
    if (found != stamp.end()) return rule["tileRectsIds"][0][found - stamp.begin()];
  }
  return -1;
}

/// Gives the level's IntGrid to a rules stage, as a picture with each value in its red.
Recipe recipe_for(const Scratch& folder, Json& project, const Json& instance) {
  const Json& layer = with_key(project["defs"]["layers"], "uid", instance["layerDefUid"]);
  const Json& source = layer["type"] == "IntGrid" ? layer["uid"] : layer["autoSourceLayerDefUid"];
  const Json& values =
      with_key(project["levels"][0]["layerInstances"], "layerDefUid", source)["intGridCsv"];
  Image grid({instance["__cWid"], instance["__cHei"]});
  for (std::size_t i = 0; i < values.size(); ++i) grid.pixels()[i] = {values[i], 0, 0, 255};
  folder.write("grid.png", grid);

  Json colors;
  for (const Json& known : with_key(project["defs"]["layers"], "uid", source)["intGridValues"]) {
    if (std::find(values.begin(), values.end(), known["value"]) != values.end())
      colors[known["identifier"].get<std::string>()] = color_text({known["value"], 0, 0, 255});
  }
  return folder.load(fmt::format(
      R"("catalog": [{{"file": "game.ldtk"}}], "stages": [{{"kind": "stamp", "stamps": [{{"file": "grid.png"}}]}},
         {{"kind": "rules", "from": "stamp", "depth": 9,
           "ldtk": {{"file": "game.ldtk", "layer": {}, "values": {}, "outside": "none"}}}}])",
      layer["identifier"].dump(), colors.dump()));
}

struct Stored {
  /// Those that can be seen, lowest first.
  std::map<Block, std::vector<TileId>> tiles;
  /// Where a rule with chance matched, and so may have kept later rules away.
  std::set<Cell> left_to_chance;
};

Stored stored_tiles(const Json& instance, const std::map<int, Json>& rules, const Tileset& tileset,
                    const Catalog& catalog) {
  const int side = instance["__gridSize"];
  const int width = instance["__cWid"];
  Stored stored;
  for (const Json& tile : instance["autoLayerTiles"]) {
    const Json& rule = rules.at(tile["d"][0]);
    if (uses_chance(rule)) {
      stored.left_to_chance.insert(
          {tile["d"][1].get<int>() % width, tile["d"][1].get<int>() / width});
      continue;
    }
    const Orientation orientation = std::array{0, mirror, mirror + 2, 2}[tile["f"]];
    const TileId id = catalog.oriented(tileset.id(in_first_choice(rule, tile["t"])), orientation);
    std::vector<TileId>& stack =
        stored.tiles[BlockGrid{side}.block_at({tile["px"][0], tile["px"][1]})];
    if (std::ranges::all_of(catalog.tile(id).picture.pixels(),
                            [](Rgba pixel) { return pixel.alpha == 255; }))
      stack.clear();
    stack.push_back(id);
  }
  return stored;
}

}  // namespace

TEST_CASE("rules without chance give the tiles that LDtk stored" *
          doctest::skip(data_dir().empty())) {
  int compared = 0;
  for (const std::string name : {"1_basic", "2_stamps", "3_Mosaic", "5_Advanced"}) {
    const Scratch folder;
    fs::copy(data_dir() / "ldtk/atlas", folder / "atlas");
    Json project = read_json(data_dir() / "ldtk" / ("AutoLayers_" + name + ".ldtk"));
    const std::map<int, Json> rules = remove_chance(project);
    folder.write("game.ldtk", project.dump());

    for (const Json& instance : project["levels"][0]["layerInstances"]) {
      const auto is_certain = [&](const Json& tile) {
        return !uses_chance(rules.at(tile["d"][0]));
      };
      if (std::none_of(instance["autoLayerTiles"].begin(), instance["autoLayerTiles"].end(),
                       is_certain))
        continue;
      const Recipe recipe = recipe_for(folder, project, instance);
      const Json& sheet = with_key(project["defs"]["tilesets"], "uid", instance["__tilesetDefUid"]);
      const Tileset& tileset = recipe.catalog.tileset_of(
          recipe.catalog.find(sheet["identifier"].get<std::string>() + "/0", {}));
      Stored stored = stored_tiles(instance, rules, tileset, recipe.catalog);
      const Map map = generate(recipe, World(1), {0, 0, instance["__cWid"], instance["__cHei"]});
      for_each_in(map.window, [&](int x, int y) {
        if (stored.left_to_chance.contains({x, y})) return;
        std::vector<TileId> ours;
        for (const MapLayer& layer : std::span(map.layers).subspan(1)) {
          if (layer.cells(x, y) != 0) ours.push_back(layer.cells(x, y));
        }
        CHECK_MESSAGE((ours == stored.tiles[{x, y}]), name, " ", instance["__identifier"].dump(),
                      " at ", x, ",", y);
        ++compared;
      });
    }
  }
  CHECK(compared > 3000);
}

}  // namespace real_ldtk_test
