#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <thread>
#ifndef _WIN32
#include <pugixml.hpp>
#endif

#include "codecs/image_reader.h"
#include "support/program.h"
#include "support/shell.h"
#include "support/tiled.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// w.json has a layer of classes and one of tiles, some of which are flipped.
struct Project : Scratch {
  Project() {
    write("set.tsx", replaced(draw_wang_set(*this, "corner", all_wang_tiles(1, 1, 2)), "<wangsets>",
                              "<transformations hflip='1'/><wangsets>"));
    write("w.json", R"({"format": 1, "size": [20, 12], "catalog": [{"file": "set.tsx"}], "stages": [
      {"name": "zones", "kind": "markov", "step": 3, "table": {"a": {"a": 1, "b": 1}, "b": {"a": 1, "b": 1}}},
      {"name": "ground", "kind": "wfc", "follow": "zones"}], "layers": ["zones", "ground"]})");
  }
};

/// `generate --watch` in a process that ends with this object.
class Watcher {
 public:
  explicit Watcher(const Scratch& folder) : folder_(folder) {
    folder.write("log", "");
    run(folder, "generate w.json --seed 1 --format json --watch 2>log & echo $! >process");
  }
  Watcher(const Watcher&) = delete;
  ~Watcher() { shell("kill -KILL " + folder_.read("process")); }

  /// What it logs from now until it next waits. Gives up after a minute.
  std::string next_round() {
    for (int tries = 0; tries < 6000;
         ++tries, std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
      const std::string log = folder_.read("log");
      if (log.find("watching", seen_) != std::string::npos)
        return log.substr(std::exchange(seen_, log.size()));
    }
    FAIL(folder_.read("log"));
    return "";
  }

 private:
  const Scratch& folder_;

  std::size_t seen_ = 0;
};

}  // namespace

TEST_CASE("csv has the numbers of map.json and their legend, and txt the topmost terrain") {
  const Project folder;
  succeed(folder, "generate w.json --seed 1 --origin -7,-5 --format json,csv,txt");
  const Json map = read_json(folder / "out/map.json");
  for (const Json& layer : map["layers"]) {
    const Names rows =
        split(trimmed(folder.read("out/map." + layer["name"].get<std::string>() + ".csv")), "\n");
    CHECK(rows.size() == 12);
    CHECK(Json::parse('[' + join(rows, ",") + ']') == layer["data"]);
  }
  CHECK_HAS(folder.read("out/legend.csv"), "\ntile,18,\"1 4\",\"set\",1,4\n");
  CHECK_HAS(folder.read("out/legend.csv"), "\nclass,1,\"b\",\"zones\",,\n");
  std::string text;
  for (int i = 0; const int zone : map["layers"][0]["data"])
    (text += "ab"[zone]) += ++i % 20 ? "" : "\n";
  CHECK(folder.read("out/map.txt") == text);
  CHECK(succeed(folder,
                "generate w.json --seed 1 --origin -7,-5 --format txt --set layers=ground -o -") ==
        text);
}

TEST_CASE("names stay text in every format, and lead no file out of the folder") {
  for (const std::string name : {"../../up", "=1+\"x\",<a b='c'>&amp;]]>", "..\\C:\n\té", "007"}) {
    INFO(name);
    const Scratch folder;
    folder.write("w.json", replaced(R"({"format": 1, "size": [2, 2],
      "catalog": [{"name": NAME, "tiles": {NAME: "#123"}}],
      "stages": [{"name": NAME, "kind": "stamp", "pins": [{"at": [0, 0], "tile": "#0"}]}]})",
                                    "NAME", json_string(name)));
    succeed(folder, "generate w.json --format tmj,tmx,csv -o a/b/out");
    succeed(folder, "catalog w.json -o a/b/out");
    for (const auto& entry : fs::recursive_directory_iterator(folder / "a")) {
      if (entry.is_regular_file()) CHECK_HAS(entry.path().generic_string(), "/a/b/out/");
    }
    const Json tmj = read_json(folder / "a/b/out/map.tmj");
    CHECK(tmj["layers"][0]["name"] == name);
    CHECK(tmj["tilesets"][0]["tiles"][0]["properties"][0]["value"] == name);
    CHECK(fs::exists(folder / "a/b/out" / tmj["tilesets"][0]["image"].get<std::string>()));

#ifndef _WIN32  // Debian has no pugixml for MinGW.
    pugi::xml_document tmx;
    REQUIRE(tmx.load_file((folder / "a/b/out/map.tmx").c_str()));
    for (const char* query : {"/map/layer/@name", "/map/tileset/@name", "//tile//property/@value"})
      CHECK(tmx.select_node(query).attribute().value() == name);
#endif
    const std::string cell = (name[0] == '=' ? "\"'" : "\"") + replaced(name, "\"", "\"\"") + '"';
    CHECK_HAS(folder.read("a/b/out/legend.csv"), fmt::format("\ntile,1,{0},{0},0,0\n", cell));
  }
}

TEST_CASE("the pieces of a split map are its crops, placed by the world file and verified") {
  const Project folder;
  const std::string command = "generate w.json --seed 1 --origin -7,-5 --format json,tmj ";
  succeed(folder, command + "-o whole");
  succeed(folder, command + "--split 8");
  const Json places = read_json(folder / "out/map.world")["maps"];
  REQUIRE(places.size() == 6);
  for_each_in({0, 0, 3, 2}, [&](int x, int y) {
    const std::string stem = fmt::format("map_{}_{}", x, y);
    const Json piece = read_json(folder / "out" / (stem + ".json"));
    const auto [w, h] = Size{x == 2 ? 4 : 8, y == 1 ? 4 : 8};
    CHECK(piece["origin"] == Json{8 * x - 7, 8 * y - 5});
    CHECK(piece["size"] == Json{w, h});
    CHECK(is_crop(piece, read_json(folder / "whole/map.json")));
    const Json& at = places[3 * y + x];
    CHECK(at["fileName"] == stem + ".tmj");
    CHECK(Rect{at["x"], at["y"], at["width"], at["height"]} == Rect{24 * x, 24 * y, 3 * w, 3 * h});
  });
  succeed(folder, "verify out");
  folder.write("out/map_2_1.tmj", folder.read("out/map_0_0.tmj"));
  fs::remove(folder / "out/atlas/set.png");
  const Result result = run(folder, "verify out");
  CHECK(result.status == 1);
  CHECK_HAS(result.err, "map_2_1.tmj has changed");
  CHECK_HAS(result.err, "atlas/set.png is missing");
}

TEST_CASE("an extruded atlas repeats each tile's border, and reads back as the same tiles") {
  const Project folder;
  succeed(folder, "generate w.json --seed 1 --format tmj --extrude 2");
  const Image sheet = decode_image(folder.read("set.png"), "");
  const Image atlas = decode_image(folder.read("out/atlas/set.png"), "");
  REQUIRE(atlas.size() == Size{16 * 7, 7});
  int wrong = 0;
  for_each_in({0, 0, 16 * 7, 7}, [&](int x, int y) {
    wrong += atlas(x, y) != sheet(x / 7 * 3 + std::clamp(x % 7 - 2, 0, 2), std::clamp(y - 2, 0, 2));
  });
  CHECK(wrong == 0);
  const Recipe again = folder.load(
      R"("stages": [{"kind": "stamp", "stamps": [{"file": "out/map.tmj", "layer": "ground"}]}])");
  const Recipe recipe = load_recipe({folder / "w.json"});
  CHECK(again.warnings.empty());
  CHECK((picture_of(generate(again, 1, {0, 0, 20, 12}), 0, 3) ==
         picture_of(generate(recipe, 1, {0, 0, 20, 12}), 1, 3)));
}

TEST_CASE("save and learn read a Tiled map as they read map.json") {
  const Project folder;
  const std::string world = "w.json --seed 4000000000 ";
  succeed(folder,
          "save " + world + "--edit 'ground:-7,2=set/1 4' --edit ground:0,0=none -o slot.json");
  succeed(folder, "generate slot.json --origin -7,-5 --format json,tmj,tmx");
  for (const std::string file : {"out/map.tmj", "out/map.tmx"}) {
    INFO(file);
    CHECK(Json::parse(succeed(folder, "save " + world + "-o - --edited " + file))["edits"] ==
          Json::parse(R"({"ground": {"set/1 4": [[-7, 2]], "none": [[0, 0]]}})"));
    CHECK_HAS(run(folder, "save w.json --seed 2 -o - --edited " + file).err, "seed 4000000000");
    for (const std::string layer : {"zones", "ground"}) {
      const auto table = [&](const std::string& example) {
        return Json::parse(
            succeed(folder, "learn " + example + " --layer " + layer))["stages"][0]["table"];
      };
      CHECK(table(file) == table("out/map.json"));
    }
  }
}

TEST_CASE("check names the tiles that never appear, missing transitions and unread stages") {
  const Project folder;
  CHECK(succeed(folder, "check w.json").find("never placed") == std::string::npos);
  WangTiles tiles = all_wang_tiles(1, 1, 2);
  tiles[5] = {0, 3, 0, 1, 0, 1, 0, 1};
  tiles.emplace_back();
  folder.write("set.tsx", replaced(draw_wang_set(folder, "corner", tiles), "<wangsets>",
                                   "<tile id='10' probability='0'/><wangsets>"));
  const std::string report = succeed(folder, "check w.json");
  for (const char* line :
       {"fits their top side: set/5\n", "their weight is 0: set/10\n",
        "these rules do not name them: set/16\n", "a and b lack 2 transitions", "[a b a b]",
        "the background repeats every 1 x 1", "blocks failed", "a chunk of"}) {
    CHECK_HAS(report, line);
  }
  CHECK(report.find("nothing reads it") == std::string::npos);
  CHECK_HAS(succeed(folder, "check w.json --set layers=zones"),
            "ground (tiles)\n  nothing reads it");
}

TEST_CASE("catalog draws every tile of a tileset, a sheet or a parameter file") {
  const Project folder;
  for (const std::string source : {"set.tsx", "set.png --tile 3x3", "w.json"}) {
    succeed(folder, "catalog " + source);
    const Image picture = decode_image(folder.read("out/catalog-set.png"), "");
    for (std::uint8_t index = 0; index < 16; ++index)
      CHECK(std::ranges::find(picture.pixels(), Rgba{0, index, 0, 255}) != picture.pixels().end());
    fs::remove_all(folder / "out");
  }
  CHECK_HAS(run(folder, "catalog set.png").err, "--tile");
}

TEST_CASE("init starts from a tileset's largest group of terrains, and overwrites nothing") {
  const Scratch folder;
  WangTiles tiles = all_wang_tiles(1, 2, 3);
  tiles.push_back({0, 1, 0, 1, 0, 1, 0, 1});
  folder.write("set.tsx", draw_wang_set(folder, "corner", tiles));
  succeed(folder, "init --from set.tsx -o my/world");
  const Recipe recipe = load_recipe({folder / "my/world/set.json"});
  const Grid<Wang> shown =
      shown_terrains(generate(recipe, 1, {0, 0, 64, 64}), recipe.exported.size() - 1);
  CHECK(mismatched_sides(shown) == 0);
  std::set<int> terrains;
  for (const Wang& tile : shown.values()) terrains.insert(tile[1]);
  CHECK(terrains == std::set{2, 3});

  folder.write("my/world/set.json", "mine");
  CHECK(run(folder, "init --from set.tsx -o my/world").status == 2);
  CHECK(folder.read("my/world/set.json") == "mine");
  CHECK_HAS(run(folder, "init --from set.png").err, R"("example": "set.png")");
}

TEST_CASE("--watch waits out a half-typed file, and follows the parameter file and the art") {
  const Project folder;
  const std::string text = folder.read("w.json");
  const auto save = [&](const std::string& file, const std::string& bytes) {
    fs::rename(folder.write("draft", bytes), folder / file);
  };
  Watcher watcher(folder);
  watcher.next_round();
  const std::string first = folder.read("out/map.json");
  save("w.json", text.substr(0, 60));
  CHECK_HAS(watcher.next_round(), "w.json: not valid JSON");
  CHECK(folder.read("out/map.json") == first);
  save("w.json", replaced(text, "[20, 12]", "[5, 6]"));
  watcher.next_round();
  CHECK(read_json(folder / "out/map.json")["size"] == Json{5, 6});
  save("set.tsx", replaced(folder.read("set.tsx"), "<transformations hflip='1'/>", ""));
  watcher.next_round();
  CHECK(read_json(folder / "out/map.json")["tiles"].size() == 16);
}

TEST_CASE("check says when the rules are too rigid to leave the background") {
  const Scratch folder;
  const auto checked = [&](const std::string& tiles) {
    folder.write("world.json", R"({"format": 1, "stages": [{"kind": "wfc"}], "catalog": [{"tiles": {
        "a": {"color": "#000", "edges": ["a", "a", "a", "a"]},
        "b": {"color": "#fff", "edges": )" +
                                   tiles + "}}}]}");
    return succeed(folder, "check world.json").find("so rigid") != std::string::npos;
  };
  CHECK(checked(R"(["b", "b", "b", "b"])"));
  CHECK_FALSE(checked(R"(["a", "a", "a", "a"])"));
}
