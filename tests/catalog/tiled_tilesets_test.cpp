#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "codecs/image_reader.h"
#include "support/program.h"
#include "support/tiled.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

constexpr Rect tiled_window{-45, -45, 90, 90};

std::string following(const std::string& table) {
  return R"("catalog": [{"file": "set.tsx"}], "layers": ["markov", "wfc"], "stages": [
    {"kind": "wfc", "follow": "markov"}, {"kind": "markov", "step": 5, "table": )" +
         table + "}]";
}

const std::string two_terrains = following(R"({"a": {"a": 1, "b": 1}, "b": {"a": 1, "b": 1}})");

int wanted_terrain(const Map& map, int x, int y) { return name_at(map, 0, x, y)[0] - 'a' + 1; }

/// The 47 tiles of a blob of terrain 2, and one that is wholly outside.
WangTiles blob(int outside) {
  std::set<Wang> tiles;
  for (int bits = 0; bits < 256; ++bits) {
    Wang tile;
    for (int i = 0; i < 8; ++i) {
      const int needed = i % 2 == 0 ? 1 << i : 1 << i | 1 << (i - 1) | 1 << (i + 1) % 8;
      tile[i] = (bits & needed) == needed ? 2 : outside;
    }
    tiles.insert(tile);
  }
  return {tiles.begin(), tiles.end()};
}

std::string with(const std::string& tsx, const std::string& elements) {
  return replaced(tsx, "<wangsets>", elements + "<wangsets>");
}

}  // namespace

TEST_CASE("a tileset gives the same map as XML, as JSON, embedded, and in the forms before 1.5") {
  const Scratch folder;
  const WangTiles tiles = all_wang_tiles(1, 1, 2);
  const std::string tsx =
      with(draw_wang_set(folder, "corner", tiles), "<tile id='0' probability='9'/>");
  const Recipe recipe = folder.load(free_wfc(folder.write("set.tsx", tsx)));
  const Map map = generate(recipe, 1, tiled_window);
  CHECK(mismatched_sides(shown_terrains(map, 0)) == 0);

  Json tsj = Json::parse(R"({"name": "set", "tilewidth": 3, "tileheight": 3, "image": "set.png",
    "tiles": [{"id": 0, "probability": 9}],
    "wangsets": [{"name": "Land", "type": "corner", "colors": [{"name": "a"}, {"name": "b"}]}]})");
  std::string terrains = "<terraintypes><terrain name='a'/><terrain name='b'/></terraintypes>";
  std::string hexadecimal =
      "<tile id='0' probability='9'/><wangsets><wangset name='Land'>"
      "<wangcornercolor name='a'/><wangcornercolor name='b'/>";
  for (int id = 0; const Wang& tile : tiles) {
    tsj["wangsets"][0]["wangtiles"].push_back({{"tileid", id}, {"wangid", tile}});
    terrains += fmt::format("<tile id='{}' probability='{}' terrain='{},{},{},{}'/>", id,
                            id == 0 ? 9 : 1, tile[7] - 1, tile[1] - 1, tile[5] - 1, tile[3] - 1);
    hexadecimal += fmt::format("<wangtile tileid='{}' wangid='0x{}0{}0{}0{}0'/>", id++, tile[7],
                               tile[5], tile[3], tile[1]);
  }
  const std::string head = tsx.substr(0, tsx.find("<tile "));
  Json tmj = {
      {"width", 1}, {"height", 1}, {"tilewidth", 3}, {"tileheight", 3}, {"layers", Json::array()}};
  tmj["tilesets"].emplace_back(tsj)["firstgid"] = 1;
  const std::map<std::string, std::string> forms = {
      {"set.tsj", tsj.dump(1)},
      {"map.tmj", tmj.dump(1)},
      {"map.tmx", replaced(tmx_text("x", 1, {1}), "<tileset firstgid='1' source='x'/>",
                           replaced(tsx, "<tileset", "<tileset firstgid='1'"))},
      {"terrains.tsx", head + terrains + "</tileset>"},
      {"hexadecimal.tsx", head + hexadecimal + "</wangset></wangsets></tileset>"}};
  for (const auto& form : forms) {
    for (const std::string& text :
         {form.second, "\xEF\xBB\xBF" + replaced(form.second, "\n", "\r\n")}) {
      const Recipe other = folder.load(free_wfc(folder.write(form.first, text)));
      CHECK_MESSAGE((picture_of(generate(other, 1, tiled_window), 0, 3) == picture_of(map, 0, 3)),
                    form.first);
    }
  }
}

TEST_CASE("edge and mixed sets draw a layout exactly, whether or not their outside is set") {
  for (const std::string type : {"edge", "mixed"}) {
    for (const int outside : {1, 0}) {
      INFO(type, " ", outside);
      const Scratch folder;
      folder.write("set.tsx",
                   draw_wang_set(folder, type,
                                 type == "edge" ? all_wang_tiles(0, outside, 2) : blob(outside)));
      const Recipe recipe = folder.load(
          two_terrains, outside ? Names{"wfc.background=a"} : Names{"wfc.terrains.a=none"});
      const Map map = generate(recipe, 1, tiled_window);
      const Grid<Wang> shown = shown_terrains(map, 1);
      CHECK(mismatched_sides(shown) == 0);
      int wrong = 0;
      std::set<Wang> seen;
      for_each_in(tiled_window.padded(-1), [&](int x, int y) {
        const auto inside = [&](int u, int v) { return wanted_terrain(map, x + u, y + v) == 2; };
        const Wang& tile = *seen.insert(shown(x, y)).first;
        wrong += (tile[0] == 2) != (inside(0, 0) && inside(0, -1));
        wrong += (tile[6] == 2) != (inside(0, 0) && inside(-1, 0));
        if (type == "mixed")
          wrong += (tile[7] == 2) != (tile[0] == 2 && tile[6] == 2 && inside(-1, -1));
        if (outside == 0 && !inside(0, 0)) wrong += map.layers[1].cells(x, y) != 0;
      });
      CHECK(wrong == 0);
      CHECK(seen.size() >= 14);
    }
  }
}

TEST_CASE("three terrains that only meet in pairs follow their layout without streaks") {
  const Scratch folder;
  std::set<Wang> tiles;
  for (const int terrain : {1, 2, 3}) {
    for (const Wang& tile : all_wang_tiles(1, terrain, terrain % 3 + 1)) tiles.insert(tile);
  }
  folder.write("set.tsx", draw_wang_set(folder, "corner", {tiles.begin(), tiles.end()}));
  const Recipe recipe = folder.load(following(
      replaced(R"({"a": ROW, "b": ROW, "c": ROW})", "ROW", R"({"a": 1, "b": 1, "c": 1})")));
  for (const Seed seed : {1, 2}) {
    const Map map = generate(recipe, seed, tiled_window);
    const Grid<Wang> shown = shown_terrains(map, 1);
    CHECK(mismatched_sides(shown) == 0);
    int inland = 0;
    int wrong = 0;
    for_each_in(tiled_window.padded(-1), [&](int x, int y) {
      const Cells& zone = map.layers[0].cells;
      bool alike = true;
      for_each_in({x - 1, y - 1, 3, 3}, [&](int u, int v) { alike &= zone(u, v) == zone(x, y); });
      inland += alike;
      wrong += alike && shown(x, y)[7] != wanted_terrain(map, x, y);
    });
    CHECK(inland > 2000);
    CHECK(wrong == 0);
  }
}

TEST_CASE("allowed flips and rotations add just those copies, whose pixels fit their neighbours") {
  // Two plain tiles, a corner at the top left, a top side, an inner corner and a left side.
  const WangTiles tiles = {{0, 1, 0, 1, 0, 1, 0, 1}, {0, 2, 0, 2, 0, 2, 0, 2},
                           {0, 1, 0, 1, 0, 1, 0, 2}, {0, 2, 0, 1, 0, 1, 0, 2},
                           {0, 2, 0, 2, 0, 2, 0, 1}, {0, 1, 0, 1, 0, 2, 0, 2}};
  const std::map<std::string, std::set<int>> cases = {
      {"hflip='1'", {0, 4}},
      {"vflip='1'", {0, 6}},
      {"hflip='1' vflip='1'", {0, 2, 4, 6}},
      {"rotate='1'", {0, 1, 2, 3}},
      {"rotate='1' hflip='1'", {0, 1, 2, 3, 4, 5, 6, 7}}};
  for (const auto& allowed : cases) {
    INFO(allowed.first);
    const Scratch folder;
    const std::string flips = "<transformations " + allowed.first + "/>";
    folder.write("set.tsx", with(draw_wang_set(folder, "corner", tiles), flips));
    const Recipe recipe = folder.load(free_wfc("set.tsx"));
    const Map map = generate(recipe, 1, tiled_window);
    CHECK(mismatched_sides(shown_terrains(map, 0)) == 0);
    const Catalog& catalog = recipe.catalog;
    std::set<int> used;
    for (const TileId id : map.layers[0].cells.values()) used.insert(catalog.tile(id).orientation);
    CHECK(used == allowed.second);
    // A quarter turn anticlockwise takes the top left corner to the bottom left.
    if (used.contains(1)) CHECK(catalog.tile(catalog.find("2 1", {})).picture(0, 2).red == 2);
  }
}

TEST_CASE("a collection keeps its ids across gaps, and takes parts of images") {
  const Scratch folder;
  draw_wang_set(folder, "corner", all_wang_tiles(1, 1, 2));
  const Image sheet = decode_image(folder.read("set.png"), "");
  folder.write("set.tsx", R"(<tileset name="set" tilewidth="48" tileheight="3" columns="0">
    <tile id="7" x="6" y="1" width="4" height="2"><image source="set.png"/></tile>
    <tile id="2"><image source="set.png"/></tile></tileset>)");
  folder.write("w.json", R"({"format": 1, "catalog": [{"file": "set.tsx"}], "size": [2, 2],
    "stages": [{"kind": "stamp", "pins": [{"at": [0, 0], "tile": "#7"}]}]})");
  succeed(folder, "generate w.json --format tmj,tmx");
  for (const std::string file : {"set.tsx", "out/map.tmj", "out/map.tmx"}) {
    const Recipe recipe =
        folder.load(R"("stages": [{"kind": "noise"}], "catalog": [{"file": ")" + file + "\"}]");
    const std::vector<Tile>& tiles = recipe.catalog.tilesets()[0].tiles;
    REQUIRE(tiles.size() == 8);
    CHECK((tiles[2].picture == sheet && tiles[7].picture == sheet.crop({6, 1}, {4, 2})));
    CHECK(tiles[3].picture.pixels().empty());
  }
}

TEST_CASE("properties become tags, and survive export with collision shapes and animations") {
  const Scratch folder;
  folder.write("set.tsx", with(draw_wang_set(folder, "corner", all_wang_tiles(1, 1, 2)), R"(
    <tile id="1" class="trap" probability="0.5"><properties>
      <property name="name" value="pit"/><property name="tags" value="deep, dark"/>
      <property name="solid" type="bool" value="true"/><property name="lit" type="bool" value="false"/>
      <property name="damage" type="int" value="3"/><property name="code" value="007"/></properties>
     <objectgroup><object id="1" x="0.5" y="1"><polygon points="0,0 2,0 1,-1.5"/></object></objectgroup>
     <animation><frame tileid="1" duration="80"/><frame tileid="2" duration="120"/></animation></tile>)"));
  const Recipe recipe = folder.load(free_wfc("set.tsx"));
  const Names tags = {"trap", "deep", "dark", "solid", "damage=3", "code=007"};
  CHECK(recipe.catalog.tile(2).tags == tags);
  // Each export is the next one's tileset.
  for (const std::string format : {"tmx", "tmj", "tmx", "tmj"}) {
    succeed(folder, fmt::format("generate world.json --size 4x4 --format {0} -o {0}", format));
    const Recipe again = folder.load(free_wfc(fmt::format("{0}/map.{0}", format)));
    CHECK(std::ranges::is_permutation(again.catalog.tile(2).tags, tags));
    CHECK(again.catalog.tile(2).name == "pit");
    CHECK(same_cells(generate(again, 1, tiled_window).layers[0].cells,
                     generate(recipe, 1, tiled_window).layers[0].cells, tiled_window));
  }
  const Json tile = read_json(folder / "tmj/map.tmj")["tilesets"][0]["tiles"][0];
  CHECK(tile["animation"] ==
        Json::parse(R"([{"tileid": 1, "duration": 80}, {"tileid": 2, "duration": 120}])"));
  CHECK(tile["objectgroup"]["objects"][0]["x"] == 0.5);
  CHECK(tile["objectgroup"]["objects"][0]["polygon"][2] == Json{{"x", 1}, {"y", -1.5}});
  Json values;
  for (const Json& property : tile["properties"])
    values[property["name"].get<std::string>()] = property["value"];
  CHECK(
      values ==
      Json::parse(
          R"({"name": "pit", "tags": "deep, dark", "solid": true, "lit": false, "damage": 3, "code": "007"})"));
}

TEST_CASE("wrong sizes give a warning; a missing image or a hexagonal grid is refused by name") {
  const Scratch folder;
  const std::string tsx = draw_wang_set(folder, "corner", all_wang_tiles(1, 1, 2));
  const auto changed = [&](const char* from, const char* to) {
    return free_wfc(folder.write("set.tsx", replaced(tsx, from, to)));
  };
  CHECK(folder.load(changed("<image", "<image width='48'")).warnings.empty());
  CHECK_HAS(join(folder.load(changed("<image", "<image width='30'")).warnings, ""),
            "48 x 3 pixels, not 30 x 3");
  const Recipe recipe = folder.load(changed("<tileset", "<tileset columns='4' tilecount='99'"));
  CHECK(recipe.warnings.size() == 2);
  CHECK(recipe.catalog.tile_count() == 16);
  CHECK_HAS(folder.refusal(changed("set.png", "../gone/set.png")), "gone/set.png");
  CHECK_HAS(folder.refusal(changed("<image", "<grid orientation='hexagonal'/><image")),
            "hexagonal");
  folder.write("set.tsx", tsx);
  for (const std::string grid : {"hexagonal", "staggered"}) {
    folder.write("map.tmx", replaced(tmx_text("set.tsx", 1, {1}), "orthogonal", grid));
    CHECK_HAS(folder.refusal(free_wfc("map.tmx")), "this is " + grid);
  }
}
