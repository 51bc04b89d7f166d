// Other people's sheets, given to `init` as bare pictures.
#include <doctest/doctest.h>

#include "catalog/lone_file.h"
#include "support/started_world.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// The terrains of each tile of the first set, by these numbers.
std::map<int, WangId> labels_of(const Catalog& catalog, const std::map<std::string, int>& numbers) {
  const Adjacency& rules = catalog.tilesets()[0].rules.at(0);
  std::map<int, WangId> labels;
  for (const Shape& shape : rules.shapes) {
    WangId label{};
    std::ranges::transform(shape.terrains, label.begin(), [&](int terrain) {
      return terrain == 0 ? 0 : numbers.at(rules.terrains[terrain - 1]);
    });
    for (const int id : shape.tiles) labels[id] = label;
  }
  return labels;
}

/// How many tiles both label, once all of those are checked to agree.
int agreeing_tiles(const std::map<int, WangId>& found, const std::map<int, WangId>& drawn) {
  int count = 0;
  for (const auto& [id, label] : found) {
    if (!drawn.contains(id)) continue;
    const int index = id - 1;
    const bool agrees = drawn.at(id) == label;
    CHECK_MESSAGE(agrees, "tile ", index);
    ++count;
  }
  return count;
}

Catalog artists_catalog(const char* file) {
  Assets assets(read_file, {});
  return catalog_of_file((data_dir() / file).string(), "", assets);
}

}  // namespace

TEST_SUITE_BEGIN("real sheets" * doctest::skip(data_dir().empty()));

TEST_CASE("Kenney's town gives dirt on grass, with flowers and trees") {
  const StartedWorld world(Scratch(), data_dir() / "kenney/tiny-town.png");
  CHECK_HAS(world.text, R"("tile": [16, 16], "spacing": 1)");
  CHECK_HAS(world.text, R"({"layout": "plain", "at": 0, "variants": [1, 2)");
  CHECK_HAS(
      world.text,
      R"({"layout": "box", "at": 12, "inner": [39, 40, 41, 42], "inside": "dirt", "outside": "grass"})");
  CHECK_HAS(world.text, "tiny-town/28");
  CHECK(world.share("dirt") >= 10);
  CHECK(world.share("grass") >= 45);
  CHECK(world.see_through_pixels == 0);
}

TEST_CASE("Tiled's desert gives the terrains that its tileset has") {
  const StartedWorld world(Scratch(), data_dir() / "tiled/tmw_desert_spacing.png");
  CHECK_HAS(world.text, R"("tile": [32, 32], "margin": 1, "spacing": 1)");
  const auto found =
      labels_of(world.recipe.catalog, {{"sand", 1}, {"dirt", 2}, {"dirt 2", 3}, {"sand 2", 4}});
  const auto drawn = labels_of(artists_catalog("tiled/desert.tsx"),
                               {{"Desert", 1}, {"Brick", 2}, {"Cobblestone", 3}, {"Dirt", 4}});
  CHECK(agreeing_tiles(found, drawn) >= 3 * 13 + 1);
  for (const char* terrain : {"sand", "dirt", "dirt 2", "sand 2"}) CHECK(world.share(terrain) >= 2);
  CHECK(world.see_through_pixels == 0);
}

TEST_CASE("the grass biome gives a pond and a wood on its main grass, not its swamp") {
  const StartedWorld world(Scratch(), data_dir() / "grass-biome/overworld_tileset_grass.png");
  CHECK_HAS(world.notes, "found water on grass: the layout box at tile 48");
  CHECK_HAS(world.text,
            R"("at": 57, "inner": [106, 105, 93, 94], "inside": "grass 2", "outside": "grass")");
  for (const char* terrain : {"grass", "water", "grass 2"}) CHECK(world.share(terrain) >= 5);
}

TEST_CASE("Tiled's blob gives the terrains that its tileset has") {
  const StartedWorld world(Scratch(), data_dir() / "tiled/wangblob.png");
  CHECK(agreeing_tiles(
            labels_of(world.recipe.catalog, {{"water", 1}, {"sand", 2}}),
            labels_of(artists_catalog("tiled/wangblob.tsx"), {{"Blue", 1}, {"Yellow", 2}})) >= 47);
}

TEST_CASE("Godot's blob and minitiles, and a box of six by six, are found") {
  const fs::path godot = data_dir() / "godot/terrain_modes/topdown_example";
  CHECK_HAS(StartedWorld(Scratch(), godot / "buch_floating_islands_corners_and_sides.png").text,
            R"("layout": "blob-12x4", "at": 48)");
  CHECK_HAS(StartedWorld(Scratch(), godot / "webtyler_minitiles_grass.png").text,
            R"("layout": "minitiles", "at": 0)");
  CHECK_HAS(StartedWorld(Scratch(), data_dir() / "tiled/buch-outdoor.png").text,
            R"("at": 0, "size": [6, 6])");
}

TEST_SUITE_END();
