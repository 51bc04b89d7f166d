#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("an edited map comes back from its save, whole or by the chunk") {
  const Scratch folder;
  succeed(folder,
          "generate overworld --seed 3 --origin -64,-32 --size 128x96 --format json --set "
          "height.period=50");
  succeed(folder, "save out/manifest.json -o empty.json");
  CHECK(folder.read("empty.json").size() < 600);

  Json edited = read_json(folder / "out/map.json");
  Stream stream(1);
  std::vector<int> cells(128 * 96);
  std::iota(cells.begin(), cells.end(), 0);
  stream.shuffle(std::span(cells));
  for (const int cell : std::span(cells).first(5000)) {
    Json& tile = edited["layers"][cell % 3]["data"][cell];
    const auto tiles = static_cast<std::uint32_t>(edited["tiles"].size());
    tile = (tile.get<int>() + 1 + stream.below(tiles)) % (tiles + 1);
  }
  folder.write("edited.json", edited.dump());
  CHECK_HAS(run(folder, "save out/manifest.json --edited edited.json -o saves/slot.json").err,
            "saved 5000 edits");
  CHECK(folder.read("saves/slot.json").size() < 128 * 1024);
  fs::remove_all(folder / "out");

  succeed(folder, "generate saves/slot.json --format json");
  CHECK((read_json(folder / "out/map.json") == edited));
  succeed(folder, "chunk saves/slot.json --at -1,1");
  CHECK(is_crop(read_json(folder / "out/chunk_-1_1/map.json"), edited));
  succeed(folder, "verify out/chunk_-1_1");
  succeed(folder, "chunk out/chunk_-1_1 --at 1,0");
  CHECK(is_crop(read_json(folder / "out/chunk_1_0/map.json"), edited));
}

TEST_CASE("a save") {
  const Scratch folder;
  const std::string world = R"({"format": 1, "version": "1.2", "size": [4, 1],
    "catalog": [{"name": "t", "tiles": {"floor": "#000", "wall": "#fff"}}], "layers": ["automaton", "paint"],
    "stages": [{"kind": "automaton", "fill": 0}, {"kind": "paint", "from": "automaton"}]})";
  folder.write("world.json", world);
  succeed(
      folder,
      "save world.json --seed 1 --edit paint:1,0=WALL --edit automaton:2,0=wall -o s/slot.json");
  const auto layer = [&](int index, const std::string& options = "") {
    return Json::parse(succeed(
        folder, "generate s/slot.json --format json -o - " + options))["layers"][index]["data"]
        .dump();
  };
  const std::string saved = folder.read("s/slot.json");

  SUBCASE("names its tiles, and no stage sees its edits") {
    CHECK_HAS(saved, R"("t/wall": [[1,0]])");
    CHECK(layer(0) == "[0,0,1,0]");
    CHECK(layer(1) == "[1,2,1,1]");
  }
  SUBCASE("can be extended, far away too") {
    succeed(folder, "save s/slot.json --edit paint:3,0=none --edit paint:-1000000000,0=wall");
    CHECK(layer(1) == "[1,2,1,0]");
    CHECK(layer(1, "--origin -1000000001,0") == "[1,2,1,1]");
  }
  SUBCASE("forgets an edit that an edited map has undone") {
    succeed(folder, "generate world.json --seed 1 --size 2x1");
    succeed(folder, "save s/slot.json --edited out/map.json");
    CHECK(layer(0) == "[0,0,1,0]");
    CHECK(layer(1) == "[1,1,1,1]");
  }
  SUBCASE("is refused with a version that gives other layers, unless that is accepted") {
    const std::string added =
        replaced(replaced(world, "1.2", "1.3"), R"("floor")", R"("door": "#f00", "floor")");
    folder.write("world.json", added);
    CHECK(layer(1) == "[2,3,2,2]");
    folder.write("world.json", replaced(added, R"("fill": 0)", R"("fill": 1)"));
    const Result result = run(folder, "generate s/slot.json");
    CHECK(result.status == 2);
    CHECK_HAS(result.err, "version \"1.2\"");
    CHECK_HAS(result.err, "version \"1.3\"");
    CHECK(layer(1, "--accept-changes") == "[3,3,3,3]");
    succeed(folder, "save s/slot.json --accept-changes");
    CHECK(layer(1) == "[3,3,3,3]");
    CHECK(folder.read("s/slot.json.bak") == saved);
  }
  SUBCASE("survives a failed run, whose message names the place") {
    succeed(folder, "generate world.json --seed 2 -o other");
    folder.write("odd.json", replaced(succeed(folder, "generate s/slot.json --format json -o -"),
                                      "1,2,1,1", "1,2,9,1"));
    const auto check = [&](const std::string& options, const char* message,
                           const char* setup = "") {
      const Result result = run(folder, "save s/slot.json --edit paint:0,0=wall " + options, setup);
      CHECK(result.status >= 2);
      CHECK_HAS(result.err, message);
      CHECK(folder.read("s/slot.json") == saved);
    };
    check("--edit paint:0,1073741825=wall",
          "--edit paint:0,1073741825=wall: this cell lies outside");
    check("--edit paint:0,0=t/wal", "--edit paint:0,0=t/wal: unknown tile");
    check("--edit pain:0,0=wall", "unknown layer \"pain\"");
    check("--edit 0,0=wall", "write LAYER:X,Y=TILE");
    check("--edited other/map.json", "of seed 2");
    check("--edited odd.json", "layers[1].data[2]: cell 2,0 holds 9");
    check("--seed 2", "belong to seed 1");
    check("-o world.json", "is not a save");
    check("", "", "ulimit -f 0;");
  }
}

TEST_CASE("a save shows the window that it was given") {
  const Scratch folder;
  succeed(folder, "save caves --seed 1 --size 9x5 --origin -3,70 -o slot.json");
  CHECK(succeed(folder, "generate slot.json --format json -o -") ==
        succeed(folder, "generate caves --seed 1 --size 9x5 --origin -3,70 --format json -o -"));
}
