// Tiled's less common features, on the way in and on the way out.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "codecs/tiled_json/form.h"
#include "draw/render.h"
#include "support/oversized.h"
#include "support/program.h"
#include "support/tiled.h"

using namespace seedmap;
using namespace seedmap::test;

namespace tiled_features_test {

constexpr Rgba red{255, 0, 0, 255};
constexpr Rgba blue{0, 0, 255, 255};

/// Two tiles of 4 x 4 pixels: a red one and a blue one.
void write_sheet(const Scratch& folder, const char* path = "two.png") {
  Image sheet({8, 4}, red);
  sheet.paste(Image({4, 4}, blue), {4, 0});
  folder.write(path, sheet);
}

/// A map of 2 x 1 cells.
std::string map_of(const std::string& layers, const char* orientation = "orthogonal") {
  return fmt::format(R"(<map orientation="{}" width="2" height="1" tilewidth="4" tileheight="4">
    <tileset firstgid="1" name="two" tilewidth="4" tileheight="4"><image source="two.png"/></tileset>
    {}</map>)",
                     orientation, layers);
}

std::string layer_of(const std::string& attributes, const char* cells) {
  return fmt::format(R"(<layer width="2" height="1" {}><data encoding="csv">{}</data></layer>)",
                     attributes, cells);
}

std::string stamping(const std::string& more, const char* drawings = "shown") {
  return fmt::format(
      R"("stages": [{{"kind": "stamp", "drawings": "{}", "stamps": [{{"file": "map.tmx"{}}}]}}])",
      drawings, more);
}

/// The box around the pixels that are not clear.
Rect inked_box(const Image& picture) {
  Rect box;
  for_each_in({0, 0, picture.size().width, picture.size().height}, [&](int x, int y) {
    if (picture(x, y).alpha != 0) box = box.joined({x, y, 1, 1});
  });
  return box;
}

const std::string json_tileset =
    R"({"name": "two", "image": "two.png", "tilewidth": 4, "tileheight": 4,
  "transformations": {"hflip": true, "vflip": false, "rotate": false},
  "tiles": [{"id": 0, "properties": [
    {"name": "solid", "type": "bool", "value": true},
    {"name": "script", "type": "file", "value": "wall.txt"},
    {"name": "body", "type": "class", "propertytype": "Body",
     "value": {"heavy": true, "soft": false, "mass": 3}},
    {"name": "drops", "type": "list", "value": [{"type": "string", "value": "coin"},
      {"type": "list", "value": [{"type": "int", "value": 7}]}]}],
    "objectgroup": {"objects": [{"id": 1, "visible": true, "capsule": true, "width": 4}]}}]})";

const std::string painting = R"("catalog": [{"file": "tiles/two.tsj"}], "stages": [
  {"name": "plan", "kind": "automaton"},
  {"kind": "paint", "from": "plan", "tiles": {"wall": "0", "floor": "1"}}])";

TEST_CASE("a JSON tileset is exported with XML's booleans, its lists, capsules and paths") {
  const Scratch folder;
  fs::create_directory(folder / "tiles");
  write_sheet(folder, "tiles/two.png");
  folder.write("tiles/two.tsj", json_tileset);
  folder.write("world.json", R"({"format": 1, )" + painting + "}");
  succeed(folder, "generate world.json --seed 1 --size 4x4 --format tmx,tmj -o far/out");
  const std::string xml = folder.read("far/out/map.tmx");
  for (const char* part : {R"(hflip="1")", R"(vflip="0")", R"(visible="1")", R"(value="true")",
                           R"(tiledversion="1.8.2")", R"(value="../../tiles/wall.txt")", "<capsule",
                           R"(<item type="int" value="7")"})
    CHECK_HAS(xml, part);

  const Json map = read_json(folder / "far/out/map.tmj");
  const Json written = Json::parse(json_tileset)["tiles"][0];
  const Json& tile = map["tilesets"][0]["tiles"][0];
  CHECK(map["tiledversion"] == "1.8.2");
  CHECK(tile["properties"][2] == written["properties"][2]);
  CHECK(tile["properties"][3] == written["properties"][3]);
  CHECK(tile["objectgroup"]["objects"][0]["capsule"] == true);
  succeed(folder, "verify far/out");
  succeed(folder, "generate far/out/manifest.json -o far/again");
  CHECK(folder.read("far/again/map.tmx") == xml);

  const Names tags = {"solid", "script=wall.txt", "body", "drops"};
  const Names nested = {"heavy", "mass=3", "drops=coin", "drops=7"};
  for (const std::string file : {"tiles/two.tsj", "far/out/map.tmx"}) {
    const std::string keys = replaced(painting, "tiles/two.tsj", file);
    const auto tags_with = [&](const Names& overrides) {
      return join(folder.load(keys, overrides).catalog.tile(1).tags, " ");
    };
    if (file.ends_with("tsj")) CHECK(tags_with({}) == join(tags, " "));
    CHECK_HAS(tags_with({"tags=shared"}), join(nested, " "));
  }
}

TEST_CASE("a project gives the members that a tileset leaves to their classes' defaults") {
  const Scratch folder;
  write_sheet(folder);
  folder.write("two.tsj", R"({"image": "two.png", "tilewidth": 4, "tileheight": 4, "tiles": [
    {"id": 0, "type": "Wall"},
    {"id": 1, "type": "Wall", "properties": [{"name": "solid", "type": "bool", "value": false},
      {"name": "body", "type": "class", "propertytype": "Body", "value": {"hard": 9}}]}]})");
  const std::string project = R"({"propertyTypes": [
    {"name": "Side", "type": "enum", "values": ["left"]},
    {"name": "Wall", "type": "class", "members": [
      {"name": "solid", "type": "bool", "value": true}, {"name": "note", "type": "string", "value": ""},
      {"name": "body", "type": "class", "propertyType": "Body", "value": {"mass": 5}}]},
    {"name": "Body", "type": "class", "members": [
      {"name": "hard", "type": "int", "value": 1}, {"name": "mass", "type": "int", "value": 2}]}]})";
  const std::string keys = R"("catalog": [{"file": "two.tsj", "project": "game.tiled-project"}],
    "stages": [{"kind": "noise"}])";
  folder.write("game.tiled-project", project);
  const Recipe recipe = folder.load(keys);
  CHECK(join(recipe.catalog.tile(1).tags, " ") == "Wall solid body mass=5 hard=1");
  CHECK(join(recipe.catalog.tile(2).tags, " ") == "Wall body hard=9 mass=5");
  CHECK(recipe.assets.contains("game.tiled-project"));
  folder.write("game.tiled-project",
               replaced(project, R"("propertyType": "Body")", R"("propertyType": "Wall")"));
  CHECK_HAS(folder.refusal(keys), "more than 16 deep");
}

TEST_CASE("a tileset that is rendered at the grid's size is stretched or fitted to the cell") {
  const Scratch folder;
  write_sheet(folder);
  const auto box_with = [&](const std::string& attributes) {
    folder.write("two.tsx", "<tileset tilewidth='4' tileheight='4' " + attributes +
                                "><tileoffset x='1' y='0'/><image source='two.png'/></tileset>");
    const Recipe recipe = folder.load(R"("cell": [16, 8], "catalog": [{"file": "two.tsx"}],
      "stages": [{"kind": "stamp", "pins": [{"at": [1, 1], "tile": "0"}]}])");
    return inked_box(render(generate(recipe, 1, {0, 0, 3, 3}), 16, 1));
  };
  CHECK(box_with("") == Rect{17, 12, 4, 4});
  CHECK(box_with("tilerendersize='grid'") == Rect{20, 8, 16, 8});
  CHECK(box_with("tilerendersize='grid' fillmode='preserve-aspect-fit'") == Rect{22, 8, 8, 8});
  succeed(folder, "generate world.json --seed 1 --size 3x3 --format tmx");
  CHECK_HAS(folder.read("out/map.tmx"), R"(tilerendersize="grid")");
  CHECK_HAS(folder.read("out/map.tmx"), R"(fillmode="preserve-aspect-fit")");
}

TEST_CASE("hidden and empty first layers are passed over, or a warning names them") {
  const Scratch folder;
  write_sheet(folder);
  const std::string ground = layer_of("name='Ground'", "2,2");
  for (const std::string& first :
       {layer_of("name='Notes' visible='0'", "1,1"), layer_of("name='Notes'", "0,0"),
        "<group name='Old' visible='0'>" + layer_of("name='Notes'", "1,1") + "</group>"}) {
    folder.write("map.tmx", map_of(first + ground));
    const Recipe shown = folder.load(stamping(""));
    CHECK(name_at(generate(shown, 1, {0, 0, 1, 1}), 0, 0, 0) == "1");
    CHECK(shown.warnings.empty());
    const Recipe stored = folder.load(stamping("", "stored"));
    CHECK(name_at(generate(stored, 1, {0, 0, 1, 1}), 0, 0, 0) != "1");
    CHECK_HAS(join(stored.warnings, ""), R"(first layer, "Notes")");
    CHECK(folder.load(stamping(R"(, "layer": "Notes")")).warnings.empty());
  }
}

TEST_CASE("two layers of one name are told apart by their groups or their order") {
  const Scratch folder;
  write_sheet(folder);
  folder.write("map.tmx",
               map_of(layer_of("name='Top'", "1,0") + layer_of("name='Top'", "2,0") +
                      "<group name='Inn'>" + layer_of("name='Top'", "0,2") + "</group>"));
  for (const auto& [name, first] : {std::pair("Top#1", "0"), {"Top#2", "1"}, {"Inn/Top", ""}}) {
    const Recipe recipe = folder.load(stamping(fmt::format(R"(, "layer": "{}")", name)));
    CHECK(name_at(generate(recipe, 1, {0, 0, 1, 1}), 0, 0, 0) == first);
  }
  const std::string unclear = R"(, "layer": "Top")";
  CHECK_HAS(folder.refusal(stamping(unclear)), "Top#1, Top#2, Inn/Top");
  CHECK_HAS(join(folder.load(stamping(unclear, "stored")).warnings, ""), "the first is read");
}

TEST_CASE("a layer keeps its offset and that of its group, in the picture and in a Tiled map") {
  const Scratch folder;
  write_sheet(folder);
  const std::string layers =
      "<group offsetx='1' offsety='-9'>" + layer_of("name='A' offsetx='2.0'", "1,0") + "</group>" +
      layer_of("name='B' offsetx='7' offsety='-5'", "2,0") + layer_of("name='C'", "2,0");
  folder.write("map.tmx", map_of(layers));
  const Recipe recipe =
      folder.load(stamping(R"(, "at": [0, 9]}, {"file": "map.tmx", "layer": "B")"));
  const Map map = generate(recipe, 1, {0, 0, 4, 12});
  CHECK(recipe.warnings.empty());
  CHECK(name_at(map, 0, 1, 1) == "1");
  CHECK(inked_box(render(map, 4, 1)) == Rect{3, 27, 4, 4});
  succeed(folder, "generate world.json --seed 1 --size 3x3 --format tmx");
  CHECK_HAS(folder.read("out/map.tmx"), R"(offsetx="3" offsety="-9")");
  CHECK_HAS(join(folder.load(stamping(R"(}, {"file": "map.tmx", "layer": "C")")).warnings, ""),
            "-3,9 pixels off");
  CHECK_HAS(join(folder.load(stamping("", "stored")).warnings, ""), "offset of 3,-9");

  // In an isometric map, one cell's height upward is a step back along both axes.
  folder.write("map.tmx", map_of(layer_of("name='A' offsety='-4'", "1,0"), "isometric"));
  const Recipe raised = folder.load(stamping(""), {R"(stamp.pins=[{"at": [5, 5], "tile": "1"}])"});
  CHECK(name_at(generate(raised, 1, {-1, -1, 1, 1}), 0, -1, -1) == "0");
}

TEST_CASE("a layer keeps its tint and opacity, with those of its group") {
  const Scratch folder;
  write_sheet(folder);
  folder.write("map.tmx", map_of(layer_of("opacity='0'", "2,2") + "<group opacity='0.5'>" +
                                 layer_of("tintcolor='#cc40ffff'", "1,2") + "</group>"));
  const Recipe recipe = folder.load(stamping(""));
  const Image picture = render(generate(recipe, 1, {0, 0, 2, 1}), 4, 1);
  CHECK(std::abs(picture(0, 0).red - 64) <= 1);
  CHECK(picture(4, 0) == Rgba{0, 0, 255, 102});
  succeed(folder, "generate world.json --seed 1 --size 2x1 --format tmx");
  CHECK_HAS(folder.read("out/map.tmx"), R"(opacity="0.4" tintcolor="#40ffff")");
}

TEST_CASE("a map may refer to its tileset's own file, and is read back under the catalog's name") {
  const Scratch folder;
  write_sheet(folder);
  folder.write("two.tsx",
               R"(<tileset name="Other" tilewidth="4" tileheight="4" objectalignment="top">
    <image source="two.png"/><tile id="1" class="entrance"/></tileset>)");
  folder.write("world.json", R"({"format": 2, "size": [48, 32],
    "catalog": [{"file": "two.tsx", "name": "mine"}], "layers": ["dungeon", "mark", "objects"],
    "stages": [{"kind": "dungeon"}, {"kind": "objects", "from": "dungeon"},
      {"name": "mark", "kind": "stamp", "pins": [{"at": [0, 0], "tile": "0"}]}]})");
  succeed(folder, "generate world.json --seed 1 --format tmx,tmj --link-tilesets -o far/out");
  CHECK_HAS(folder.read("far/out/map.tmx"), R"(<tileset firstgid="1" source="../../two.tsx")");
  CHECK(read_json(folder / "far/out/map.tmj")["tilesets"][0] ==
        Json{{"firstgid", 1}, {"source", "../../two.tsx"}});
  CHECK_FALSE(fs::exists(folder / "far/out/atlas/mine.png"));
  succeed(folder, "generate far/out/manifest.json -o far/again");
  CHECK(folder.read("far/again/map.tmx") == folder.read("far/out/map.tmx"));

  folder.write("far/out/map.tmx", replaced(folder.read("far/out/map.tmx"), "\n1,0,0,", "\n2,0,0,"));
  const Result saved =
      run(folder, "save far/out/manifest.json --edited far/out/map.tmx -o slot.json");
  CHECK_HAS(saved.out + saved.err, "saved 1 edit");
  CHECK_HAS(run(folder, "generate caves --seed 1 --format tmx --link-tilesets").err, "built in");
}

TEST_CASE("an edited map's object may be given by its class, its template or its tile") {
  const Scratch folder;
  write_sheet(folder);
  folder.write("two.tsx", R"(<tileset name="two" tilewidth="4" tileheight="4">
    <image source="two.png"/><tile id="0" type="exit"/>
    <tile id="1"><properties><property name="name" value="poi"/></properties></tile></tileset>)");
  folder.write("centred.tsx",
               replaced(folder.read("two.tsx"), "name=", "objectalignment='center' name="));
  folder.write("exit.tx", R"(<template><tileset firstgid="1" source="two.tsx"/>
    <object gid="1" width="4" height="4"/></template>)");
  folder.write("poi.tj", R"({"type": "template", "object": {"type": "poi"}})");
  folder.write("world.json", R"({"format": 1, "layers": "things", "stages": [
    {"name": "plan", "kind": "dungeon", "size": [48, 32]},
    {"name": "things", "kind": "objects", "from": "plan"}]})");
  folder.write("edited.tmx", R"(<map width="8" height="8" tilewidth="4" tileheight="4">
    <tileset firstgid="1" source="two.tsx"/><tileset firstgid="3" source="centred.tsx"/>
    <group offsetx="-4"><objectgroup name="things" offsetx="8">
      <object class="poi" template="lost.tx" x="-4" y="0"/><object template="poi.tj" x="0" y="4"/>
      <object template="exit.tx" x="4" y="12"/><object gid="2" x="8" y="16"/>
      <object gid="3" x="20" y="20" width="16" height="8"/>
    </objectgroup></group></map>)");
  succeed(folder, "save world.json --seed 1 --edited edited.tmx -o slot.json");
  succeed(folder, "generate slot.json --size 8x8 --format json");
  Names found;
  const Json map = read_json(folder / "out/map.json");
  for (const Json& object : map["layers"][0]["objects"])
    found.push_back(object["type"].get<std::string>() + object["x"].dump() + object["y"].dump());
  CHECK(join(found, " ") == "poi00 poi11 exit22 poi33 exit45");
  fs::remove(folder / "poi.tj");
  CHECK_HAS(run(folder, "save world.json --seed 1 --edited edited.tmx -o other.json").err,
            "poi.tj");
}

TEST_CASE("an object takes the picture of a tile of its class, where tags are shared") {
  const Scratch folder;
  write_sheet(folder);
  folder.write("two.tsx", R"(<tileset name="two" tilewidth="4" tileheight="4">
    <image source="two.png"/><tile id="1" class="Entrance"/></tileset>)");
  const auto entrance_tile = [&](const Names& overrides) {
    const Recipe recipe = folder.load(R"("size": [48, 32], "catalog": [{"file": "two.tsx"}],
      "layers": "objects", "stages": [{"kind": "dungeon"}, {"kind": "objects", "from": "dungeon"}])",
                                      overrides);
    const Map map = generate(recipe, 1, {0, 0, 48, 32});
    for (const Object& object : map.layers[0].objects) {
      if (object.type == "entrance") return int{object.tile};
    }
    return -1;
  };
  CHECK(entrance_tile({}) == 0);
  CHECK(entrance_tile({"tags=shared"}) == 2);
  CHECK(entrance_tile({R"(dungeon.tiles={"entrance": "entrance"})"}) == 2);
}

TEST_CASE("tall objects are drawn whole and in order, however the picture's rows are shared out") {
  const Scratch folder;
  folder.write("red.png", Image({1, 70}, red));
  folder.write("blue.png", Image({1, 3}, blue));
  folder.write("set.tsx", R"(<tileset><tile id="0"><image source="red.png"/></tile>
    <tile id="1"><image source="blue.png"/></tile></tileset>)");
  const Recipe recipe = folder.load(R"("cell": [1, 1], "catalog": [{"file": "set.tsx"}],
    "layers": "objects", "stages": [{"kind": "dungeon"}, {"kind": "objects", "from": "dungeon"}])");
  Map map = generate(recipe, 1, {0, 0, 2, 200});
  map.layers[0].objects = {};
  Image expected({2, 200});
  for (int count = 0; count < 12; ++count) {
    const Cell cell{count / 6, count * 67 % 200};
    const bool is_tall = count % 2 == 0;
    map.layers[0].objects.add({"thing", cell, static_cast<TileId>(is_tall ? 1 : 2)});
    for (int y = std::max(0, cell.y - (is_tall ? 69 : 2)); y <= cell.y; ++y)
      expected(cell.x, y) = is_tall ? red : blue;
  }
  CHECK(render(map, 1, 2) == expected);
}

TEST_CASE("hexadecimal Wang ids are read beside today's colours") {
  const Scratch folder;
  const std::string listed =
      draw_wang_set(folder, "corner", {{0, 1, 0, 1, 0, 1, 0, 1}, {0, 1, 0, 3, 0, 1, 0, 2}});
  folder.write("set.tsx", replaced(listed, "0,1,0,3,0,1,0,2", "0x20103010"));
  const Recipe recipe = folder.load(free_wfc("set.tsx"));
  CHECK(recipe.catalog.tilesets()[0].rules[0].shapes[1].terrains == WangId{0, 1, 0, 3, 0, 1, 0, 2});
}

TEST_CASE("a sheet may be tall, and in any format that stb_image reads") {
  const Scratch folder;
  const auto catalog_of = [](const std::string& file, int side) {
    return fmt::format(
        R"("catalog": [{{"file": "{0}", "tile": [{1}, {1}]}}], "stages": [{{"kind": "noise"}}])",
        file, side);
  };
  folder.write("tall.png", Image({8, 31136}, red));
  CHECK(folder.load(catalog_of("tall.png", 8)).catalog.tile_count() == 3892);

  using namespace std::string_literals;
  folder.write("red.ppm", "P6 1 1 255\n\xFF\0\0"s);
  folder.write("red.TGA", "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x18\0\0\0\xFF"s);
  folder.write("red.psd", "8BPS\0\1\0\0\0\0\0\0\0\3\0\0\0\1\0\0\0\1\0\x08\0\3"s +
                              std::string(14, '\0') + "\xFF\0\0"s);
  folder.write("red.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\0\0\x81"s);
  for (const char* file : {"red.ppm", "red.TGA", "red.psd", "red.hdr"})
    CHECK_MESSAGE(folder.load(catalog_of(file, 1)).catalog.tile(1).picture(0, 0) == red, file);

  for (const auto& [bytes, words] : {std::pair("RIFF1234WEBPVP8 "s, "in the WebP format"),
                                     {"II*\0abcdefgh"s, "TIFF"},
                                     {"\xFF\xD8\xFF\xE0"s, "not a JPEG image"},
                                     {"version https://git-lfs"s, "Git LFS"}}) {
    folder.write("odd.png", bytes);
    CHECK_HAS(folder.refusal(catalog_of("odd.png", 1)), words);
  }
}

TEST_CASE("small files do not make atlases or sprites of gigabytes") {
  const Scratch folder;
  folder.write("large.png", Image({1024, 1024}, red));
  const auto outcome = [&](const std::string& keys, const std::string& options) {
    folder.write("world.json", R"({"format": 1, "size": [4, 4], )" + keys + "}");
    const Result made =
        run(folder, "generate world.json --seed 1 --threads 1 " + options, memory_cap());
    return fmt::format("{} {}", made.status, made.err);
  };
  const std::string noise = R"("stages": [{"kind": "noise"}])";
  CHECK(outcome(R"("cell": [64, 64], )" + noise, "--format tmx").starts_with("0"));
  CHECK_HAS(outcome(R"("cell": [1024, 1024], )" + noise, "--format tmx"), "lower \"cell\"");

  const auto with_tiles = [&](int count, int step) {
    std::string tiles;
    for (int tile = 0; tile < count; ++tile)
      tiles += fmt::format("<tile id='{}'><image source='large.png'/></tile>", tile * step);
    folder.write("set.tsx", "<tileset>" + tiles + "</tileset>");
    return R"("catalog": [{"file": "set.tsx"}], "stages": [{"kind": "scatter", "tiles": "0", "density": 1}])";
  };
  CHECK(outcome(with_tiles(2, 60000), "--format tmx").starts_with("0"));
  CHECK(fs::exists(folder / "out/atlas/set/60000.png"));
  CHECK_HAS(outcome(R"("cell": [1, 1], )" + std::string(with_tiles(1, 1)), "--scale 15"),
            "raise \"cell\"");
}

}  // namespace tiled_features_test

TEST_CASE("a huge key in a Tiled file is not kept in the place of all that lies within it") {
  const Json document = {{"tilewidth", 1},
                         {std::string(10'000, 'k'), {{"objects", {Json::object()}}}}};
  const Element tileset = from_tiled_json(document, "t.tsj");
  CHECK(tileset.children.at(0).children.at(0).place == "t.tsj: objects[0]");
}
