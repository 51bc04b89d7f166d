// What needs no engine to check. tests/engines opens the files themselves.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "codecs/image_reader.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// w.json has tiles, classes above them, and objects.
struct ZonedWorld : Scratch {
  ZonedWorld() {
    write("w.json", R"({"format": 1, "size": [20, 12], "cell": [4, 4],
      "catalog": [{"tiles": {"floor": "#6a4", "wall": "#987"}}],
      "stages": [{"name": "zones", "kind": "automaton"},
                 {"name": "ground", "kind": "paint", "from": "zones"},
                 {"name": "marks", "kind": "objects", "from": "ground"}],
      "layers": ["ground", "zones", "marks"]})");
  }

  std::size_t count_of(const std::string& file_name) const {
    return std::count_if(fs::recursive_directory_iterator(path()), {},
                         [&](const fs::path& file) { return file.filename() == file_name; });
  }
};

std::string stamp_of(const std::string& map) {
  return R"("stages": [{"kind": "stamp", "stamps": [{"file": ")" + map + R"("}]}])";
}

}  // namespace

TEST_CASE("classes above tiles start hidden in every editor's format, and beneath them they show") {
  const ZonedWorld folder;
  const std::string command = "generate w.json --seed 1 --format tmj,tscn,ldtk ";
  const auto is_shown = [&] {
    const Json tiled = read_json(folder / "out/map.tmj");
    const Json ldtk = read_json(folder / "out/map.ldtk");
    int hidden = folder.read("out/map.tscn").find("visible = false") != std::string::npos;
    for (const Json* layers : {&tiled["layers"], &ldtk["levels"][0]["layerInstances"]}) {
      for (const Json& layer : *layers) hidden += layer["visible"] == false;
    }
    CHECK(hidden % 3 == 0);
    return hidden == 0;
  };
  CHECK_HAS(run(folder, command).err, R"(the layer "zones" would cover the tiles beneath it)");
  CHECK_FALSE(is_shown());
  CHECK_HAS(run(folder, "save out --edited out/map.tmj -o slot.json").err, "saved 0 edits");
  succeed(folder, command + "--set layers=zones,ground");
  CHECK(is_shown());
}

TEST_CASE("a batch can share one atlas, which is verified, mended and left alone when right") {
  const ZonedWorld folder;
  const std::string command = "batch w.json --seeds 1..3 --format tmj,tscn,ldtk -o maps ";
  CHECK_HAS(run(folder, command).err, "--share-atlas");
  CHECK(folder.count_of("tileset.tres") == 3);
  CHECK_HAS(succeed(folder, command + "--share-atlas --dry-run"), "its atlas has changed or moved");
  fs::remove_all(folder / "maps");

  const std::string sharing = command + "--share-atlas";
  succeed(folder, sharing);
  for (const char* file : {"tileset.tres", "zones.png", "tiles.ldtk.png"})
    CHECK(folder.count_of(file) == 1);
  CHECK(read_json(folder / "maps/w/2/map.tmj")["tilesets"][1]["image"] == "../atlas/zones.png");
  CHECK_HAS(folder.read("maps/w/2/map.tscn"), R"(path="../atlas/tileset.tres")");
  CHECK_HAS(folder.read("maps/w/2/map.ldtk"), R"("relPath":"../atlas/tiles.ldtk.png")");
  succeed(folder, "verify maps");
  const auto written = fs::last_write_time(folder / "maps/w/atlas/zones.png");
  CHECK_HAS(run(folder, sharing).err, "3 unchanged");
  succeed(folder, sharing + " --force");
  CHECK(fs::last_write_time(folder / "maps/w/atlas/zones.png") == written);
  CHECK_FALSE(fs::exists(folder / "maps/w/2/.seedmap-left"));

  folder.write("maps/w/atlas/tileset.tres", "edited");
  CHECK_HAS(run(folder, "verify maps").err, "maps/w/atlas/tileset.tres has changed");
  CHECK_HAS(run(folder, sharing).err, "3 unchanged");
  CHECK(folder.read("maps/w/atlas/tileset.tres.bak") == "edited");
  succeed(folder, "verify maps");

  succeed(folder, "generate maps/w/2 -o alone");
  CHECK(fs::exists(folder / "alone/atlas/tileset.tres"));
  CHECK_HAS(run(folder, "batch w.json --seeds 1 --share-atlas").err,
            "needs a format with an atlas");
}

TEST_CASE("the rows of a list share an atlas unless their overrides change it") {
  const ZonedWorld folder;
  folder.write("list.csv", "name,seed,set\na,1,\nb,1,zones.fill=0.3\nc,1,cell=8x8\n");
  succeed(folder, "batch w.json --list list.csv --format tmj --share-atlas -o maps");
  const auto image_of = [&](const std::string& name) -> std::string {
    return read_json(folder / "maps" / name / "1/map.tmj")["tilesets"][1]["image"];
  };
  CHECK(image_of("a") == "../../w/atlas/zones.png");
  CHECK(image_of("b") == image_of("a"));
  CHECK(decode_image(folder.read("maps/c/1/" + image_of("c")), "").size().height == 8);
  succeed(folder, "verify maps");
}

TEST_CASE("chunks and floors can share an atlas too") {
  const ZonedWorld folder;
  const std::string options = " w.json --seed 1 --format tscn --share-atlas ";
  succeed(folder, "chunk" + options + "--at 0,0");
  succeed(folder, "chunk" + options + "--at 1,0 --floors 1..2");
  succeed(folder, "generate" + options + "--floors 1..2");
  CHECK(folder.count_of("tileset.tres") == 1);
  CHECK_HAS(folder.read("out/chunk_1_0/floor-2/map.tscn"), R"(path="../../atlas/tileset.tres")");
  succeed(folder, "verify out out/chunk_0_0 out/chunk_1_0");
}

TEST_CASE("a split scene and a split LDtk project are made again from their manifest") {
  const ZonedWorld folder;
  succeed(folder, "generate w.json --seed 4000000000 --format tscn,ldtk --split 8 --threads 2");
  succeed(folder, "verify out");
  succeed(folder, "generate out -o again --threads 1");
  CHECK(folder.read("again/manifest.json") == folder.read("out/manifest.json"));
  CHECK(read_json(folder / "out/map.ldtk")["levels"][5]["externalRelPath"] == "map/map_2_1.ldtkl");
  CHECK_HAS(folder.read("out/map.tscn"), R"(path="map_2_1.tscn")");
}

TEST_CASE("what Godot or LDtk cannot hold is refused, and nothing is written") {
  const ZonedWorld folder;
  for (const auto& [options, message] :
       std::map<std::string, std::string>{{"ldtk --set isometric=true", "no isometric maps"},
                                          {"ldtk --set cell=4x2", "these are 4 x 2 pixels"},
                                          {"ldtk --size 400x400", "past LDtk's limit"},
                                          {"tscn --size 32769x1", "limit of 32768 a side"},
                                          {"tscn -o -", "-o takes a folder"}}) {
    const Result result = run(folder, "generate w.json --seed 1 --format " + options);
    CHECK(result.status == 2);
    CHECK_HAS(result.err, message);
    CHECK(folder.count_of("manifest.json") == 0);
  }
}

TEST_CASE("a sheet that extrusion would make too long to read gets other rows") {
  const Scratch folder;
  folder.write("tall.png", Image({2, 30'000}, {9, 9, 9, 255}));
  folder.write("w.json",
               R"({"format": 1, "size": [2, 2], "catalog": [{"file": "tall.png", "tile": [2, 2]}],
    "stages": [{"kind": "scatter", "density": 1, "tiles": "14999"}]})");
  succeed(folder, "generate w.json --seed 1 --format tmx,tscn --extrude 2");
  CHECK(name_at(generate(folder.load(stamp_of("out/map.tmx")), 1, {0, 0, 2, 2}), 0, 1, 1) ==
        "14999");
  CHECK(decode_image(folder.read("out/atlas/tall.godot.png"), "").size().height <= 16384);
}

TEST_CASE("an atlas with more pixels or tiles than can be read is refused") {
  const Scratch folder;
  folder.write("dots.png", Image({255, 257}, {9, 9, 9, 255}));
  folder.write("w.json",
               R"({"format": 1, "size": [2, 2], "catalog": [{"file": "dots.png", "tile": [1, 1]}],
    "stages": [{"kind": "automaton"}, {"kind": "scatter", "tiles": "0"}]})");
  const std::string command = "generate w.json --seed 1 --format tmx ";
  CHECK_HAS(run(folder, command + "--extrude 16").err, "that seedmap can read; lower --extrude");
  CHECK_HAS(run(folder, command + "--set layers=automaton,scatter").err, "65537 tiles");
  succeed(folder, command);
  CHECK(folder.refusal(stamp_of("out/map.tmx")) == "accepted");
}
