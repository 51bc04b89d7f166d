// The TileSets of Godot 4.
#include <doctest/doctest.h>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace godot_test {
namespace {

/// Each pixel tells its own place.
Image numbered_sheet() {
  Image sheet({14, 10});
  for_each_in({0, 0, 14, 10}, [&](int x, int y) {
    sheet(x, y) = {static_cast<std::uint8_t>(10 * x), static_cast<std::uint8_t>(10 * y), 0, 255};
  });
  return sheet;
}

/// Its tiles have 2 x 2 pixels.
std::string resource(const std::string& tiles, const std::string& settings = "") {
  return R"([gd_resource type="TileSet" format=3 uid="uid://b1"]
[ext_resource type="Texture2D" path="res://art/sheet.png" id="1_a"]
[sub_resource type="TileSetAtlasSource" id="Atlas_a"]
texture = ExtResource("1_a")
texture_region_size = Vector2i(2, 2)
)" + tiles +
         R"(
[resource]
tile_size = Vector2i(2, 2)
sources/3 = SubResource("Atlas_a")
)" + settings +
         "\n";
}

std::string keys_for(const std::string& file) {
  return R"("stages": [{"kind": "noise"}], "catalog": [{"file": )" + json_string(file) + "}]";
}

class Project {
 public:
  Project() {
    folder.write("game/project.godot", "");
    folder.write("game/art/sheet.png", numbered_sheet());
  }

  Recipe load(const std::string& text, const std::string& name = "set.tres") const {
    folder.write("game/levels/" + name, text);
    return folder.load(keys_for("game/levels/" + name));
  }

  std::string problem(const std::string& text) const {
    folder.write("game/levels/set.tres", text);
    return folder.refusal(keys_for("game/levels/set.tres"));
  }

  Scratch folder;
};

const Tile& tile_of(const Recipe& recipe, const std::string& name) {
  return recipe.catalog.tile(recipe.catalog.find(name, {}));
}

/// By tile, the first letter of the terrain at each place of its WangId.
std::map<std::string, std::string> marks_of(const Recipe& recipe) {
  const Adjacency& rules = recipe.catalog.tilesets()[0].rules.at(0);
  std::map<std::string, std::string> marks;
  for (const Shape& shape : rules.shapes) {
    std::string letters;
    for (const int terrain : shape.terrains)
      letters += terrain == 0 ? '-' : rules.terrains[terrain - 1][0];
    for (const int tile : shape.tiles) {
      if (tile != 0) marks[recipe.catalog.tile(static_cast<TileId>(tile)).name] = letters;
    }
  }
  return marks;
}

std::string terrain_set(int mode) {
  return fmt::format(
      "terrain_set_0/mode = {}\nterrain_set_0/terrain_0/name = \"grass\"\n"
      "terrain_set_0/terrain_1/name = \"water\"\n",
      mode);
}

}  // namespace

TEST_CASE("a Godot atlas is cut by its margins and separation, and a large tile is a piece") {
  const Recipe recipe =
      Project().load(resource("margins = Vector2i(1, 2)\nseparation = Vector2i(1, 0)\n2:1/0 = 0\n"
                              "0:2/size_in_atlas = Vector2i(2, 2)\n0:2/0 = 0\n9:9/0 = 0"));
  CHECK(tile_of(recipe, "set/3:2,1").picture == numbered_sheet().crop({7, 4}, {2, 2}));
  CHECK(tile_of(recipe, "3:0,2").footprint == Size{2, 2});
  CHECK(recipe.catalog.matches("3:9,9").empty());
  CHECK(recipe.assets.contains("game/art/sheet.png"));
}

TEST_CASE("an alternative tile has its own flips, tint, probability and custom data") {
  const Recipe recipe = Project().load(resource(R"(1:0/0 = 0
1:0/0/custom_data_0 = false
1:0/2 = 2
1:0/2/flip_h = true
1:0/2/transpose = true
1:0/2/modulate = Color(1, 0.5, 1, 1)
1:0/2/probability = 2.5e-1
1:0/2/custom_data_0 = true
1:0/2/custom_data_1 = "soft; \"wet\""
1:0/2/custom_data_2 = 3
1:0/2/custom_data_3 = &"a, b")",
                                                R"(custom_data_layer_0/name = "solid"
custom_data_layer_1/name = "sound"
custom_data_layer_2/name = "cost"
custom_data_layer_3/name = "tags")"));
  const Tile& turned = tile_of(recipe, "3:1,0:2");
  // Godot turns a tile clockwise with these two flags, so the bottom left pixel comes first.
  CHECK(turned.picture.pixels() ==
        std::vector<Rgba>{{20, 5, 0, 255}, {20, 0, 0, 255}, {30, 5, 0, 255}, {30, 0, 0, 255}});
  CHECK(turned.weight == unit_weight / 4);
  CHECK(turned.tags == Names{"solid", "sound=soft; \"wet\"", "cost=3", "a", "b"});
  CHECK(tile_of(recipe, "3:1,0").tags.empty());
}

TEST_CASE("each of Godot's terrain modes reads its own peering bits") {
  const std::string tile = R"(0:0/0/terrain_set = 0
0:0/0/terrain = 0
0:0/0/terrains_peering_bit/right_side = 0
0:0/0/terrains_peering_bit/bottom_side = 1
0:0/0/terrains_peering_bit/top_left_corner = 1
0:0/0/terrains_peering_bit/bottom_right_side = 1
0:0/0/terrains_peering_bit/top_corner = 0)";
  const Project project;
  CHECK(marks_of(project.load(resource(tile, terrain_set(0))))["3:0,0"] == "nngnwnnw");
  CHECK(marks_of(project.load(resource(tile, terrain_set(1))))["3:0,0"] == "-n-n-n-w");
  CHECK(marks_of(project.load(resource(tile, terrain_set(2))))["3:0,0"] == "n-g-w-n-");
  const Recipe diamonds = project.load(resource(tile, terrain_set(0) + "tile_shape = 1"));
  CHECK(diamonds.cell.isometric);
  CHECK(marks_of(diamonds)["3:0,0"] == "nnwnnnng");
}

TEST_CASE("a fence that is marked on sides alone is a set of sides, whatever its set's mode") {
  const std::string fence = R"(1:0/0/terrain_set = 0
1:0/0/terrain = 1
1:0/0/terrains_peering_bit/top_side = 1
)";
  const Project project;
  const Recipe alone = project.load(resource(fence, terrain_set(0)));
  CHECK(marks_of(alone)["3:1,0"] == "w-n-n-n-");
  CHECK(alone.catalog.tilesets()[0].rules.at(0).name == "set 0");

  const Recipe both = project.load(resource(fence + R"(0:0/0/terrain_set = 0
0:0/0/terrains_peering_bit/top_side = 0
0:0/0/terrains_peering_bit/top_left_corner = 0)",
                                            terrain_set(0)));
  CHECK(marks_of(both) == std::map<std::string, std::string>{{"3:0,0", "gnnnnnng"}});
  const Adjacency& sides = both.catalog.tilesets()[0].rules.at(1);
  CHECK(sides.name == "set 0 sides");
  CHECK(sides.terrains == Names{"water", "none"});
}

TEST_CASE("a texture is found without project.godot, by its path or beside the TileSet") {
  const Project project;
  fs::remove(project.folder / "game/project.godot");
  CHECK(project.load(resource("0:0/0 = 0")).assets.contains("game/art/sheet.png"));
  fs::rename(project.folder / "game/art/sheet.png", project.folder / "game/levels/sheet.png");
  CHECK(project.load(resource("0:0/0 = 0")).assets.contains("game/levels/sheet.png"));
}

TEST_CASE("a TileSet past a limit is refused") {
  std::string sources;
  std::string layers;
  for (int i = 0; i <= 1024; ++i) {
    sources += fmt::format("sources/{} = null\n", i + 4);
    layers += fmt::format("custom_data_layer_{}/type = 1\n", i);
  }
  CHECK_HAS(Project().problem(resource("0:0/0 = 0", sources)), "limit of 1024 sources");
  CHECK_HAS(Project().problem(resource("0:0/0 = 0", layers)), "limit of 256 custom data layers");
}

TEST_CASE("an island of one cell is not plain ground, and a terrain of centres alone is") {
  const auto marks = marks_of(Project().load(resource(R"(0:0/0/terrain_set = 0
0:0/0/terrain = 0
1:0/0/terrain_set = 0
1:0/0/terrain = 0
1:0/0/terrains_peering_bit/top_side = 0
2:0/0/terrain_set = 0
2:0/0/terrain = 1)",
                                                      terrain_set(2))));
  CHECK(marks == std::map<std::string, std::string>{{"3:1,0", "g-n-n-n-"}, {"3:2,0", "w-w-w-w-"}});
}

TEST_CASE("a cell of a layout gets a tile with its terrain at the centre, in a set of sides") {
  // Grass with water on any of its sides, and plain water. The layout is mostly grass.
  std::string tiles;
  for (int bits = 0; bits <= 16; ++bits) {
    const std::string keys = fmt::format("{}:{}/0/", bits % 6, bits / 6);
    tiles += fmt::format("{0}terrain_set = 0\n{0}terrain = {1}\n", keys, bits / 16);
    for (int side = 0; const char* name : {"top", "right", "bottom", "left"}) {
      tiles += fmt::format("{}terrains_peering_bit/{}_side = {}\n", keys, name,
                           bits == 16 ? 1 : bits >> side++ & 1);
    }
  }
  const Project project;
  project.load(resource(tiles, terrain_set(2)));
  const Recipe recipe = project.folder.load(R"("catalog": [{"file": "game/levels/set.tres"}],
      "layers": ["automaton", "wfc"], "stages": [
        {"kind": "automaton", "classes": ["grass", "water"]},
        {"kind": "wfc", "follow": "automaton", "background": "grass", "incomplete": "mend"}])");
  const Map map = generate(recipe, World(1), {0, 0, 48, 48});
  int faults = 0;
  for_each_in(map.window, [&](int x, int y) {
    faults += (name_at(map, 0, x, y) == "water") != (name_at(map, 1, x, y) == "3:4,2");
  });
  CHECK(faults < 5);
}

TEST_CASE("init says why a Godot TileSet without terrains gives no world") {
  const Project project;
  for (const char* tiles :
       {"0:0/0 = 0", "0:0/0 = 0\n1:0/size_in_atlas = Vector2i(2, 2)\n1:0/1 = 1"}) {
    project.load(resource(tiles));
    CHECK_HAS(run(project.folder, "init --from game/levels/set.tres").err, "has no terrains");
  }
}

TEST_CASE("a scene gives the TileSets of its nodes, past scripts and values of many lines") {
  const Project project;
  project.load(resource("0:0/0 = 0"));
  const Recipe recipe = project.load(R"([gd_scene format=4]
[ext_resource type="TileSet" path="res://levels/set.tres" id="2"]
[sub_resource type="GDScript" id="s"]
script/source = "var a = [
[node name=\"no\"]"
; a comment
[node name="Ground" type="TileMapLayer" groups=["a b", "c"]]
metadata/keys = {
"times": PackedFloat32Array(0, 1)
}
tile_set = ExtResource("2")
[node name="Roofs" type="TileMapLayer" parent="."]
tile_set = ExtResource("2")
)",
                                     "level.tscn");
  CHECK(recipe.catalog.tileset_names() == Names{"level"});
  CHECK(recipe.assets.size() == 3);
}

TEST_CASE("a Godot file's digest ignores a byte-order mark and line ends, and can be made again") {
  const Project project;
  const std::string text = resource("0:0/0 = 0");
  const AssetDigests digests = project.load(text).assets;
  CHECK(project.load("\xEF\xBB\xBF" + join(split(text, "\n"), "\r\n")).assets == digests);
  CHECK(Assets(read_file, project.folder / "world.json").digest("game/levels/set.tres") ==
        digests.at("game/levels/set.tres"));
  CHECK(project.load(resource("0:1/0 = 0")).assets != digests);
}

TEST_CASE("sources that cut their textures from one large image count it once") {
  const Project project;
  Image sheet({1024, 1024});
  sheet.paste(numbered_sheet(), {99, 3});
  project.folder.write("game/art/sheet.png", sheet);
  std::string parts;
  std::string sources;
  for (int i = 4; i < 100; ++i) {
    parts += fmt::format(R"(
[sub_resource type="AtlasTexture" id="column{0}"]
atlas = ExtResource("1_a")
region = Rect2({0}, 1, 8, 99)
[sub_resource type="AtlasTexture" id="part{0}"]
atlas = SubResource("column{0}")
region = Rect2(2, 4, 4, 4)
[sub_resource id="source{0}"]
texture = SubResource("part{0}")
texture_region_size = Vector2i(2, 2)
1:0/0 = 0)",
                         i);
    sources += fmt::format("sources/{0} = SubResource(\"source{0}\")\n", i);
  }
  const Recipe recipe = project.load(resource(parts, sources));
  CHECK(recipe.warnings.empty());
  CHECK(tile_of(recipe, "99:1,0").picture == numbered_sheet().crop({4, 2}, {2, 2}));
}

TEST_CASE("a Godot file that cannot be used is refused with the reason") {
  const Project project;
  const std::string sound = resource("0:0/0 = 0");
  CHECK_HAS(project.problem(replaced(sound, "format=3", "format=2")), "is from Godot 3");
  CHECK_HAS(project.problem(replaced(sound, "\"TileSet\"", "\"Theme\"")),
            "holds a Theme, not a TileSet");
  CHECK_HAS(project.problem(replaced(sound, "sheet.png", "lost.png")), "lost.png");
  CHECK_HAS(project.problem(sound + "tile_shape = 3"), "hexagons");
  CHECK_HAS(project.problem(resource("0:0/0/probability = lots")),
            "line 6: 0:0/0/probability is not");
  CHECK_HAS(project.problem(resource("margins = Vector2i(1, 1")),
            "line 6: a bracket is never closed");
  CHECK_HAS(project.problem("RSRC"), "not one of Godot's text files");
  for (std::size_t length = 0; length < sound.find("sources"); length += 7)
    CHECK(project.problem(sound.substr(0, length)) != "accepted");

  const Recipe partial = project.load(sound + "sources/4 = SubResource(\"gone\")");
  CHECK_HAS(partial.warnings.at(0), "source 4 is left out");
}

TEST_CASE("the tiles that Godot's terrain brush laid side by side may touch here too" *
          doctest::skip(data_dir().empty())) {
  const fs::path scene = data_dir() / "godot/terrain_modes/topdown_example/topdown_example.tscn";
  const Catalog catalog = load(keys_for(scene.string())).catalog;
  REQUIRE(catalog.tileset_names() ==
          Names{"CornersTileMap", "SidesTileMap", "CornersAndSidesTileMap"});

  auto tileset = catalog.tilesets().begin();
  for (const std::string& line : split(read_file(scene), "\n")) {
    if (!line.starts_with("layer_0/tile_data")) continue;
    std::map<int, std::array<int, 4>> sockets;
    for (const Shape& shape : tileset->rules.at(0).shapes) {
      for (const int tile : shape.tiles) sockets[tile] = shape.sockets;
    }
    // Each cell is three numbers of two halves: its x and y, source and column, row and
    // alternative.
    const Names numbers = split(line, "(,)");
    std::map<int, int> laid;
    for (std::size_t i = 1; i + 3 < numbers.size(); i += 3) {
      const std::string name =
          fmt::format("0:{},{}", std::stoi(numbers[i + 1]) >> 16, numbers[i + 2]);
      const int tile = tileset->id(tileset->find(name).value());
      if (sockets.contains(tile)) laid[std::stoi(numbers[i])] = tile;
    }
    int pairs = 0;
    int misfits = 0;
    for (const auto& [cell, tile] : laid) {
      for (const auto& [step, own, other] : {std::tuple(1, Right, Left), {1 << 16, Bottom, Top}}) {
        if (!laid.contains(cell + step)) continue;
        ++pairs;
        misfits += sockets[tile][own] != sockets[laid[cell + step]][other];
      }
    }
    CHECK(pairs > 500);
    // The scene itself has one tile whose peering bits disagree with two of its neighbours.
    CHECK_MESSAGE(misfits == (tileset->name == "CornersAndSidesTileMap" ? 2 : 0), tileset->name,
                  " of ", pairs);
    ++tileset;
  }
  CHECK(tileset == catalog.tilesets().end());
}

}  // namespace godot_test
