// An edit to a layout, held against a file whose rules give that layout in the first place.
#include <doctest/doctest.h>

#include "seedmap/seedmap.hpp"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// `where` sends the `wfc` stage through its cached blocks.
std::string dug_world(const std::string& dug, const std::string& where) {
  return fmt::format(
      R"({{"format": 2, "chunk": 16, "catalog": [{{"file": "art/land.tsx"}}], "layers": ["ground", "things"], "stages": [
    {{"name": "height", "kind": "noise", "period": 12}},
    {{"name": "plan", "kind": "classify", "rules": [{{"class": "water", "where": "height < 0.4 or {}"}}, {{"class": "grass"}}]}},
    {{"name": "ground", "kind": "wfc", "follow": "plan", "block": 8, "margin": 2{}}},
    {{"name": "things", "kind": "objects", "from": "plan"}}]}})",
      dug, where);
}

}  // namespace

TEST_CASE(
    "an edited layout gets the tiles that it would have been given, in any window, and moves no "
    "object") {
  const Scratch folder;
  folder.copy_case("far-pin");
  const auto open = [&](const std::string& text, const Names& set = {}) {
    return api::Source(folder.write("w.json", text).string(), {.set = set});
  };
  const api::Window window{-16, -16, 48, 48};
  for (const std::string where : {"", R"(, "where": "x < 1000")"}) {
    const api::Map wanted =
        api::World(open(dug_world("(12 <= x <= 15 and -3 <= y <= 15)", where)), {5}).window(window);
    const api::Source source = open(dug_world("x > 999", where));
    api::World world(source, {5});
    const api::Map before = api::World(open(dug_world("x > 999", where)), {5}).window(window);
    for_each_in({12, -3, 4, 19}, [&](int x, int y) { world.edit("plan", x, y, "water"); });
    CHECK((wanted.cells("ground") != before.cells("ground")));
    CHECK((world.window(window).cells("ground") == wanted.cells("ground")));
    CHECK((world.window(window).object_ids("things") == before.object_ids("things")));
    const std::vector<int> whole = wanted.cells("ground");
    for_each_in({-1, -1, 3, 3}, [&](int column, int row) {
      std::vector<int> part;
      for_each_in({16 * column + 16, 16 * row + 16, 16, 16},
                  [&](int x, int y) { part.push_back(whole[48 * y + x]); });
      CHECK((world.chunk(column, row).cells("ground") == part));
    });
    // Edited blocks must not have reached the cache that the source's other worlds share.
    CHECK((api::World(source, {5}).window(window).cells("ground") == before.cells("ground")));
  }
  CHECK_THROWS_AS(
      api::World(open(dug_world("x > 999", ""), {"format=1"}), {5}).edit("plan", 0, 0, "water"),
      api::Error);
}

TEST_CASE(
    "digging in a dungeon changes only the tiles beside the hole, and its map holds no further "
    "edits") {
  const Scratch folder;
  const Recipe recipe = load_recipe(ParameterFile::preset("dungeon@1"), {"retile=true"});
  const Rect floor{0, 0, 80, 50};
  const Map before = generate(recipe, 1, floor);
  Cell hole{1, 25};
  while (name_at(before, 0, hole.x, hole.y) != "wall" ||
         name_at(before, 0, hole.x + 1, hole.y) != "floor")
    ++hole.x;
  World world(1);
  world.edit(recipe, "plan", hole.x, hole.y, "floor", {});
  const Map after = generate(recipe, world, floor);
  for (std::size_t i = 0; i < after.layers.size(); ++i) {
    Rect changed;
    for_each_in(floor, [&](int x, int y) {
      if (before.layers[i].cells(x, y) != after.layers[i].cells(x, y))
        changed = changed.joined({x, y, 1, 1});
    });
    CHECK((changed.empty() || changed.overlap(square_around(hole, 2)) == changed));
    if (after.layers[i].stage->name == "walls") CHECK(changed.area() > 1);
    CHECK((before.layers[i].objects == after.layers[i].objects));
  }
  succeed(
      folder,
      fmt::format("save dungeon@1 --seed 1 --set retile=true --edit plan:{},{}=floor -o slot.json",
                  hole.x, hole.y));
  succeed(folder, "generate slot.json --format json");
  CHECK_HAS(run(folder, "save slot.json --edited out/map.json").err, "saved 1 edit ");
}
