// The presets that have geography, walked as a player would.
#include <doctest/doctest.h>

#include "support/geography.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE(
    "in 200 windows of the continent no river ends dry, and no road leads nowhere or lies in "
    "water") {
  const Recipe recipe =
      load_recipe(ParameterFile::preset("continent"), {"layers=water,roads,places"});
  Generator generator(recipe, 12345);
  Walk rivers;
  Walk roads;
  for (const Rect window : windows_to_walk(is_sanitized ? 8 : 200, 96)) {
    const Map map = generator.map(window);
    walk_rivers(map, "water", rivers);
    walk_roads(map, "roads", "water", {"places"}, 8, roads);
  }
  CHECK(rivers.seen > (is_sanitized ? 0 : 30));
  CHECK(roads.seen > (is_sanitized ? 0 : 3000));
  CHECK(abridged(rivers.faults + roads.faults) == "");
}

TEST_CASE("the overworld's rivers reach a lake or the sea, and its ground shows them") {
  const Recipe recipe = load_recipe(ParameterFile::preset("overworld"), {"layers=rivers,ground"});
  Generator generator(recipe, 12345);
  Walk rivers;
  int dry = 0;
  for (const Rect window : windows_to_walk(is_sanitized ? 8 : 50, 96)) {
    const Map map = generator.map(window);
    walk_rivers(map, "rivers", rivers);
    for_each_in(window, [&](int x, int y) {
      if (name_at(map, 0, x, y) != "river") return;
      const Tile& tile = recipe.catalog.tile(map.layers[1].cells(x, y));
      dry += find_name(tile.terrains, "grass").has_value();
    });
  }
  CHECK(rivers.seen > (is_sanitized ? 0 : 30));
  CHECK(abridged(rivers.faults) == "");
  CHECK(dry == 0);
}

TEST_CASE("an island has sea all round it and land in the middle, for any seed") {
  const Recipe recipe = load_recipe(ParameterFile::preset("island"), {"layers=water"});
  for (Seed seed = 1; seed <= (is_sanitized ? 2 : 20); ++seed) {
    const Map map = generate(recipe, seed, {0, 0, recipe.size.width, recipe.size.height});
    int land = 0;
    int land_on_border = 0;
    for_each_in(map.window, [&](int x, int y) {
      const bool is_land = name_at(map, 0, x, y) != "sea";
      land += is_land;
      land_on_border += is_land && !map.window.padded(-1).contains({x, y});
    });
    CHECK(land_on_border == 0);
    CHECK(land > map.window.area() / 6);
    CHECK(abridged(map.shortfalls) == "");
  }
}
