// Drawn maps stand whole at their sites, with their layers and objects.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/geography.h"
#include "support/program.h"
#include "support/tiled.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

std::string with_houses(const std::string& sites, const std::string& keys,
                        const std::string& more_stages = "") {
  return fmt::format(
      R"("format": 2, "size": [40, 40], "stages": [{{"name": "plots", "kind": "sites", {}}},
    {{"name": "houses", "kind": "prefabs", "at": "plots", "maps": {}{}}}{}])",
      sites, json_string((project_dir() / "tests/format2/worlds/art/house.tmx").string()), keys,
      more_stages);
}

const std::string one_plot = R"("count": 1, "near": [10, 20])";

}  // namespace

TEST_CASE("a prefab brings its visible layers and its objects, with its door above the site") {
  const Scratch folder;
  folder.write("w.json", '{' + with_houses(one_plot, "") + R"(, "layers": ["houses"]})");
  const Recipe recipe = load_recipe({folder / "w.json"});
  const Map map = generate(recipe, 1, {0, 0, 40, 40});
  Names names;
  for (const MapLayer& layer : map.layers) names.push_back(layer.stage->name);
  CHECK(names == Names{"houses", "houses/Ground", "houses/Roofs", "houses/Things"});
  CHECK(map.layers[0].objects.all() ==
        Objects{{"house", {9, 17}, 0, {4, 3}, {{"site", "plots:1"}}}});
  for_each_in({0, 0, 4, 3},
              [&](int x, int y) { CHECK(map.layers[1].cells(9 + x, 17 + y) == 1 + x + 4 * y); });
  CHECK(recipe.catalog.tile(map.layers[2].cells(12, 17)).original == 12);
  CHECK(map.layers[3].objects.all() ==
        Objects{{"chest",
                 {11, 18},
                 16,
                 {1, 1},
                 {{"depth", 2.0}, {"site", "plots:1"}, {"trapped", true}, {"weight", 1.5}}},
                {"door",
                 {10, 19},
                 0,
                 {1, 1},
                 {{"lock", "brass"}, {"name", "front"}, {"site", "plots:1"}, {"width", 2}}}});
  CHECK_HAS(succeed(folder, "generate w.json --seed 1 --format json -o -"), R"("own_width": 2)");
  succeed(folder, "generate w.json --seed 1 --format tmx,tmj,png,txt,csv");
  succeed(folder, "verify out");
}

TEST_CASE("true, false and decimals keep their types in every format, and through a save") {
  const Scratch folder;
  folder.write("w.json", '{' + with_houses(one_plot, "") + '}');
  succeed(folder, "generate w.json --seed 1 --format json,tmx,tscn,ldtk");
  CHECK_HAS(folder.read("out/map.json"),
            R"("depth": 2.0, "site": "plots:1", "trapped": true, "weight": 1.5)");
  CHECK_HAS(folder.read("out/map.tscn"),
            R"("depth": 2.0, "site": "plots:1", "trapped": true, "weight": 1.5)");
  CHECK_HAS(folder.read("out/map.ldtk"), R"("__type":"Bool","__value":true)");
  CHECK_HAS(folder.read("out/map.ldtk"), R"("__type":"Float","__value":1.5)");
  const std::string tiled = folder.read("out/map.tmx");
  CHECK_HAS(tiled, R"(name="depth" type="float" value="2.0")");
  CHECK_HAS(tiled, R"(name="trapped" type="bool" value="true")");

  // Tiled writes 2.0 as 2, which is no change.
  const std::string changed =
      replaced(replaced(tiled, R"(value="2.0")", R"(value="2")"), R"(value="1.5")", R"(value="4")");
  folder.write("out/map.tmx", replaced(changed, R"(name="trapped" type="bool" value="true")",
                                       R"(name="trapped" type="bool" value="false")"));
  succeed(folder,
          "save w.json --seed 1 --edited out/map.tmx --property houses/Things:11,18:rust=0.25 -o "
          "s.json");
  CHECK(folder.read("s.json").find("depth") == std::string::npos);
  CHECK_HAS(succeed(folder, "generate s.json --format json -o -"),
            R"("depth": 2.0, "rust": 0.25, "site": "plots:1", "trapped": false, "weight": 4.0)");
}

TEST_CASE("a mirrored prefab is the picture of the other in a mirror, about its door") {
  const Scratch folder;
  const std::string file =
      json_string((project_dir() / "tests/format2/worlds/art/house.tmx").string());
  folder.write("w.json", '{' + with_houses(one_plot, "") + R"(, "layers": ["houses"]})");
  const Recipe drawn = load_recipe({folder / "w.json"});
  const Recipe flipped = load_recipe({folder / "w.json"},
                                     {R"(houses.maps=[{"mirrored": true, "file": )" + file + "}]"});
  const Map before = generate(drawn, 1, {0, 0, 21, 40});
  const Map after = generate(flipped, 1, before.window);
  const int side = drawn.cell.size.width;
  for (const std::size_t layer : {1, 2})
    CHECK(picture_of(after, layer, side) == picture_of(before, layer, side).mirrored());
  std::map<std::string, Cell> places;
  for (const Object& object : after.layers[3].objects) places[object.type] = object.cell;
  CHECK(places == std::map<std::string, Cell>{{"chest", {9, 18}}, {"door", {10, 19}}});
}

TEST_CASE("a prefab that is a picture can be mirrored") {
  const Scratch folder;
  Image flag({3, 1}, {200, 0, 0, 255});
  flag(0, 0) = {0, 0, 200, 255};
  folder.write("flag.png", flag);
  folder.write("w.json",
               R"({"format": 2, "layers": ["flags"], "stages": [{"kind": "sites", "spacing": 16},
    {"name": "flags", "kind": "prefabs", "at": "sites", "maps": [{"file": "flag.png", "mirrored": true}]}]})");
  const Recipe recipe = load_recipe({folder / "w.json"});
  const Map map = generate(recipe, 1, {0, 0, 64, 64});
  const Cells& cells = layer_of(map, "flags/colors").cells;
  int flags = 0;
  for_each_in({0, 0, 62, 64}, [&](int x, int y) {
    if (cells(x, y) == 0 || cells(x + 2, y) == 0) return;
    ++flags;
    CHECK(cells(x, y) == cells(x + 1, y));
    CHECK(cells(x + 1, y) != cells(x + 2, y));
  });
  CHECK(flags > 4);
}

TEST_CASE("a stamp that is a picture may lie beside one whose layer is shifted") {
  const Scratch folder;
  folder.copy_case("layered-example");
  folder.write("flag.png", Image({3, 1}, {200, 0, 0, 255}));
  folder.write("shifted.tmx",
               replaced(tmx_text("art/land.tsx", 1, {1}), "<layer ", "<layer offsetx='2' "));
  folder.write("w.json", R"({"format": 2, "stages": [{"kind": "stamp",
    "stamps": [{"file": "shifted.tmx"}, {"file": "flag.png", "at": [4, 4]}]}]})");
  const Recipe recipe = load_recipe({folder / "w.json"});
  const Map map = generate(recipe, 1, {0, 0, 8, 8});
  for (const int x : {4, 5, 6}) CHECK(map.layers[0].cells(x, 4) != 0);
}

TEST_CASE("no prefab is cut in 200 windows, and none stands outside its where") {
  const Recipe recipe = load_recipe({sample_world("prefabs")}, {"layers=houses,huts,height"});
  Generator generator(recipe, 3);
  Walk walk;
  std::map<std::string, std::string> houses;
  std::map<std::string, std::string> huts;
  for (const Rect window : windows_to_walk(is_sanitized ? 16 : 200, 64)) {
    const Map map = generator.map(window);
    walk_prefabs(map, "houses", houses, walk);
    walk_prefabs(map, "huts", huts, walk);
    int strays = 0;
    for_each_in(window, [&](int x, int y) {
      strays += layer_of(map, "huts/Ground").cells(x, y) != 0 &&
                (layer_of(map, "height").cells(x, y) < 0.55 * 65536 ||
                 layer_of(map, "houses/Ground").cells(x, y) != 0);
    });
    CHECK(strays == 0);
  }
  CHECK(walk.seen > (is_sanitized ? 16 : 500));
  CHECK(houses.size() == 2);
  CHECK(abridged(walk.faults) == "");
}

TEST_CASE("crowded prefabs keep their margin, and a site without room is warned of") {
  const Scratch folder;
  folder.write("w.json", '{' + with_houses(R"("count": 40, "spacing": 2)", "") + '}');
  const Recipe recipe = load_recipe({folder / "w.json"});
  Walk walk;
  std::map<std::string, std::string> looks;
  walk_prefabs(generate(recipe, 1, {-10, -10, 60, 60}), "houses", looks, walk);
  CHECK(walk.seen > 5);
  CHECK(abridged(walk.faults) == "");
  CHECK_HAS(run(folder, "generate w.json --seed 1").err,
            "has no prefab, since another is in the way");
  folder.write("w.json", '{' + with_houses(one_plot, R"(, "where": "x > 8")") + '}');
  CHECK_HAS(run(folder, "generate w.json --seed 1").err,
            R"(warning: houses: the plots at 10,20 has no prefab, since none fits within "where")");
}

TEST_CASE("a road goes round a house to its door, and decor keeps off or is warned of") {
  const Scratch folder;
  const std::string stages = R"x(, {"name": "well", "kind": "sites", "count": 1, "near": [10, 2]},
    {"name": "lane", "kind": "roads", "between": ["plots", "well"], "where": "not houses"},
    {"name": "decor", "kind": "scatter", "tiles": "land/#0", "density": 1, "where": "distance(houses, 2) > 1"})x";
  folder.write("w.json", '{' + with_houses(one_plot, "", stages) +
                             R"(, "layers": ["lane", "decor", "houses"]})");
  const Recipe recipe = load_recipe({folder / "w.json"});
  CHECK(recipe.warnings.empty());
  const Map map = generate(recipe, 1, {0, 0, 40, 40});
  CHECK(name_at(map, 0, 10, 20) == "road");
  CHECK(name_at(map, 1, 10, 20) == "");
  CHECK(name_at(map, 1, 10, 21) != "");
  for_each_in({9, 17, 4, 3},
              [&](int x, int y) { CHECK(name_at(map, 0, x, y) + name_at(map, 1, x, y) == ""); });
  CHECK_HAS(join(load_recipe({folder / "w.json"}, {"decor.where=null"}).warnings, "\n"),
            R"("decor" may run into "houses")");
}
