#include <doctest/doctest.h>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// Each pixel's colour tells its place.
Image coordinates(Size size) {
  Image image(size);
  for_each_in({0, 0, size.width, size.height}, [&](int x, int y) {
    image(x, y) = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 0, 255};
  });
  return image;
}

Cell place_of(Rgba pixel) { return {pixel.red, pixel.green}; }

std::string catalog(const std::string& entries) {
  return R"("stages": [{"kind": "noise"}], "catalog": [)" + entries + "]";
}

const std::string tsx = R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset tilewidth="4" tileheight="4" margin="1" spacing="2" columns="99">
 <image source="..\pictures\sheet.png" trans="010100"/>
 <tile id="1" type="tree" probability="0.25">
  <properties><property name="name" value="oak"/><property name="footprint" value="2x2"/></properties>
 </tile>
 <wangsets><wangset name="Land" type="corner">
  <wangcolor name="Grass"/><wangcolor name="Sand" probability="0.5"/>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
  <wangtile tileid="2" wangid="0,2,0,2,0,1,0,1"/>
 </wangset></wangsets>
</tileset>)";

}  // namespace

TEST_CASE("a sheet is sliced row by row with its margin and spacing") {
  const Scratch folder;
  folder.write("Sheet.PNG", coordinates({432, 396}));
  const Recipe recipe = folder.load(catalog(
      R"({"file": "Sheet.PNG", "tile": [32, 32], "margin": 2, "spacing": 4, "tiles": {"oak": {"index": 13}, "rock": 2}})"));
  const Tileset& sheet = recipe.catalog.tilesets()[0];
  CHECK(sheet.name == "Sheet");
  CHECK(sheet.tiles.size() == 12 * 11);
  CHECK(sheet.tiles[13].name == "oak");
  CHECK(sheet.tiles[2].name == "rock");
  CHECK(place_of(sheet.tiles[13].picture(0, 0)) == Cell{38, 38});
  CHECK(place_of(sheet.tiles[2].picture(31, 31)) == Cell{105, 33});
}

TEST_CASE("a Tiled tileset gives names, tags, weights, footprints, terrains and a colour key") {
  const Scratch folder;
  folder.write("pictures/sheet.png", coordinates({18, 12}));
  folder.write("sets/land.tsx", tsx);
  const Recipe recipe = folder.load(catalog(R"({"file": "sets/land.tsx"})"));
  const Tileset& land = recipe.catalog.tilesets()[0];
  REQUIRE(land.tiles.size() == 6);
  CHECK(land.tiles[0].picture(0, 0).alpha == 0);
  CHECK(land.tiles[1].name == "oak");
  CHECK(land.tiles[1].tags == Names{"tree"});
  CHECK(land.tiles[1].footprint == Size{2, 2});
  CHECK(land.tiles[1].terrains == Names{"Grass"});
  CHECK(land.tiles[2].terrains.empty());
  CHECK(land.rules[0].shapes[0].weight == 1'250'000);
  CHECK(land.rules[0].shapes[1].weight == 250'000);

  SUBCASE("whose digest ignores how it was saved, and sees what it says") {
    folder.write("sets/land.tsx",
                 "\xEF\xBB\xBF" + replaced(replaced(tsx, "\n ", "\r\n<!-- x -->\t"),
                                           R"(margin="1" spacing="2")", "spacing='2' margin='1'"));
    CHECK(folder.load(catalog(R"({"file": "sets/land.tsx"})")).assets == recipe.assets);
    folder.write("sets/land.tsx", replaced(tsx, "0.25", "0.3"));
    CHECK(folder.load(catalog(R"({"file": "sets/land.tsx"})")).assets != recipe.assets);
  }

  SUBCASE("whose faults are named with their line") {
    const auto fault = [&](const char* from, const char* to) {
      folder.write("sets/land.tsx", replaced(tsx, from, to));
      return folder.refusal(catalog(R"({"file": "sets/land.tsx"})"));
    };
    CHECK_HAS(fault("0.25", "0,25"), R"(land.tsx: line 4: probability="0,25" is not a number)");
    CHECK_HAS(fault("0,2,0,2", "0,3,0,2"), "line 10: wangid=");
    CHECK_HAS(fault("tileid=\"2\"", "tileid=\"two\""), "line 10: tileid=");
    CHECK_HAS(fault("2x2", "3x1"), R"(the footprint of "oak" runs off the sheet)");
    CHECK_HAS(fault("sheet.png", "gone.png"), "cannot read sets/../pictures/gone.png");
    CHECK_HAS(fault("</tileset>", ""), "not valid XML");
  }
}

TEST_CASE(
    "a Gumin tile is turned anticlockwise and mirrored, and a subset takes the others' weight") {
  const Scratch folder;
  folder.write("Set/hook.png", coordinates({3, 3}));
  folder.write("Set/plain.png", coordinates({3, 3}));
  folder.write(
      "Set.xml",
      R"(<set><tiles><tile name="plain"/><tile name="hook" symmetry="F" weight="2"/></tiles>
    <neighbors><neighbor left="hook 5" right="plain"/></neighbors>
    <subsets><subset name="Hooks"><tile name="hook"/></subset></subsets></set>)");
  const Recipe recipe = folder.load(catalog(R"({"file": "Set.xml", "subset": "hooks"})"));
  const std::vector<Tile>& tiles = recipe.catalog.tilesets()[0].tiles;
  REQUIRE(tiles.size() == 9);
  CHECK(tiles[2].name == "hook 1");
  CHECK(place_of(tiles[2].picture(0, 0)) == Cell{2, 0});
  CHECK(place_of(tiles[6].picture(0, 0)) == Cell{2, 2});
  CHECK(tiles[0].weight == 0);
  CHECK(tiles[8].weight == 2 * unit_weight);
  CHECK_HAS(folder.refusal(catalog(R"({"file": "Set.xml", "subset": "Hook"})")),
            R"(did you mean "Hooks"?)");
}

TEST_CASE("ids run through the tilesets, and colours are numbered in byte order") {
  const Recipe recipe = load(catalog(
      R"({"name": "a", "tiles": {"z": "#f00", "m": "#00ff0080"}}, {"tiles": {"k": "123456"}})"));
  CHECK(recipe.catalog.tile(1).picture(0, 0) == Rgba{0, 255, 0, 128});
  CHECK(recipe.catalog.tile(2).picture(0, 0) == Rgba{255, 0, 0, 255});
  CHECK(recipe.catalog.tile(3).name == "k");
}

TEST_CASE("a faulty catalog entry is refused with its place") {
  const Scratch folder;
  folder.write("sheet.png", coordinates({8, 8}));
  folder.write("text.png", "not a picture");
  const auto fault = [&](const char* entries) { return folder.refusal(catalog(entries)); };
  CHECK_HAS(fault(R"({"file": "sheet.png"})"), "catalog[0]: a sheet needs its tile size");
  CHECK_HAS(fault(R"({"file": "sheet.png", "tile": [9, 9]})"), "too small for one tile");
  CHECK_HAS(fault(R"({"file": "sheet.png", "tile": [4, 4], "tiles": {"a": 4}})"),
            "tiles.a: there is no tile 4; the last is 3");
  CHECK_HAS(fault(R"({"file": "text.png", "tile": [4, 4]})"), "text.png is not a PNG image");
  CHECK_HAS(fault(R"({"file": "sheet.txt"})"), "is not a .png sheet");
  CHECK_HAS(fault(R"({"file": "a.tsx", "margin": 1})"), "margin: only a .png file takes this");
  CHECK_HAS(fault(R"({"tiles": {"a": "green"}})"), R"(tiles.a: "green" is not a colour)");
  CHECK_HAS(fault(R"({"tiles": {"a": "#000"}}, {"tiles": {"b": "#000"}})"),
            "two tilesets are called");
}
