// What an engine needs of the library: files from its own archive, and the pictures of single
// cells.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "seedmap/seedmap.h"
#include "seedmap/seedmap.hpp"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// Reads a folder under the name "pack".
api::Options archive_of(const fs::path& folder) {
  return {.read = [folder](const std::string& path) -> std::optional<std::string> {
    const fs::path file = folder / fs::path(path).lexically_relative("pack");
    return fs::is_regular_file(file) ? std::optional(read_file(file)) : std::nullopt;
  }};
}

/// The opaque pixels of one cell's sprite that the map's picture has otherwise.
int misplaced_pixels(const api::Sprite& sprite, const api::Picture& map, Pixel corner) {
  int count = 0;
  for_each_in({0, 0, sprite.picture.width, sprite.picture.height}, [&](int x, int y) {
    const auto* own = &sprite.picture.rgba.at(4 * (y * sprite.picture.width + x));
    const int at = (corner.y + sprite.y + y) * map.width + corner.x + sprite.x + x;
    count += own[3] == 255 && !std::equal(own, own + 4, &map.rgba.at(4 * at));
  });
  return count;
}

}  // namespace

TEST_CASE("a reader stands in for the disk") {
  const Scratch folder;
  succeed(folder, "init overworld -o .");
  const api::Options archive = archive_of(folder.path());
  const auto ground = [](const api::Source& source) {
    return api::World(source, {5}).chunk(1, -1).cells("ground");
  };
  CHECK(ground(api::Source("pack/overworld.json", archive)) == ground(api::Source("overworld")));
  CHECK(ground(api::Source("overworld", archive)) == ground(api::Source("overworld")));

  const api::Options empty{.read = [](const std::string&) { return std::nullopt; }};
  CHECK_THROWS_AS(api::Source((folder / "overworld.json").string(), empty), api::Error);
  fs::remove(folder / "art/land.png");
  CHECK_THROWS_WITH(api::Source("pack/overworld.json", archive),
                    doctest::Contains("cannot read pack/art/land.png"));
}

TEST_CASE("a reader is asked for the parameter file once") {
  Names asked;
  const api::Source source("w.json", {.read = [&](const std::string& path) {
                             asked.push_back(path);
                             return R"({"format": 2, "stages": [{"kind": "noise"}]})";
                           }});
  CHECK(asked == Names{"w.json"});
}

TEST_CASE("C reads through a callback, and gets sprites") {
  std::string text =
      R"({"format": 2, "cell": [4, 2], "stages": [{"name": "a", "kind": "automaton"}]})";
  const seedmap_reader read = [](void* context, const char* path, const void** bytes,
                                 size_t* size) -> int32_t {
    *bytes = static_cast<std::string*>(context)->data();
    *size = static_cast<std::string*>(context)->size();
    return std::string_view(path) == "w.json";
  };
  seedmap_options* options = nullptr;
  seedmap_source* source = nullptr;
  REQUIRE(seedmap_options_new(&options) == SEEDMAP_OK);
  CHECK(seedmap_options_reader(options, nullptr, nullptr) == SEEDMAP_BAD_INPUT);
  REQUIRE(seedmap_options_reader(options, read, &text) == SEEDMAP_OK);
  CHECK(seedmap_source_open("other.json", options, &source) == SEEDMAP_BAD_INPUT);
  REQUIRE(seedmap_source_open("w.json", options, &source) == SEEDMAP_OK);

  seedmap_picture picture{};
  int32_t x = 1;
  int32_t y = 1;
  CHECK(seedmap_source_sprite(source, "a", 2, &picture, &x, &y) == SEEDMAP_BAD_INPUT);
  CHECK(seedmap_source_sprite(source, "a", -1, &picture, &x, &y) == SEEDMAP_OK);
  CHECK(picture.rgba == nullptr);
  CHECK(seedmap_source_sprite(source, "a", 1, &picture, &x, &y) == SEEDMAP_OK);
  CHECK(std::array{picture.width, picture.height, x, y} == std::array{4, 2, 0, 0});
  seedmap_picture_free(&picture);
  seedmap_source_free(source);
  seedmap_options_free(options);
}

TEST_CASE("a sprite lies where the map's picture has it") {
  const Scratch folder;
  Image art({6, 10}, {200, 0, 0, 255});
  art(1, 2) = {0, 0, 200, 255};
  folder.write("t.png", art);
  folder.write("t.tsx", R"(<tileset name="t" tilewidth="6" tileheight="10">
    <tileoffset x="-1" y="2"/><image source="t.png"/></tileset>)");
  const api::Source source(folder
                               .write("w.json", R"({"format": 2, "cell": [4, 4],
    "catalog": [{"file": "t.tsx"}],
    "stages": [{"name": "a", "kind": "scatter", "density": 0, "tiles": "t/0"}]})")
                               .string());
  api::World world(source, {1});
  world.edit("a", 3, 3, "t/0");
  const api::Sprite sprite = source.sprite("a", 1);
  const api::Picture map = world.window({0, 0, 8, 8}).picture(4);
  CHECK(misplaced_pixels(sprite, map, {12, 12}) == 0);
  CHECK(misplaced_pixels(sprite, map, {12, 13}) > 0);
  CHECK(source.sprite("a", 0).picture.rgba.empty());
}

TEST_CASE("a tile of a Godot TileSet is known by its place there, whatever it is called") {
  const Scratch folder;
  folder.write("art/t.png", Image({48, 16}, {200, 0, 0, 255}));
  folder.write("art/t.tres", R"tres([gd_resource type="TileSet" format=3]
[ext_resource type="Texture2D" path="t.png" id="1"]
[sub_resource type="TileSetAtlasSource" id="a"]
texture = ExtResource("1")
0:0/0 = 0
0:0/3 = 3
1:0/size_in_atlas = Vector2i(2, 1)
1:0/0 = 0
[resource]
sources/7 = SubResource("a")
)tres");
  folder.write("w.json", R"({"format": 2, "stages": [{"kind": "noise"}],
    "catalog": [{"file": "art/t.tres", "tiles": {"secret": 3}}]})");
  const api::Source source("pack/w.json", archive_of(folder.path()));
  CHECK(source.tile(4).name == "secret");
  CHECK(Json::parse(source.describe())["origins"] == Json{{"1", "pack/art/t.tres#7:0,0:0+0,0"},
                                                          {"2", "pack/art/t.tres#7:1,0:0+0,0"},
                                                          {"3", "pack/art/t.tres#7:1,0:0+1,0"},
                                                          {"4", "pack/art/t.tres#7:0,0:3+0,0"}});
}
