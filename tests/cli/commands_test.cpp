#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "codecs/image_reader.h"
#include "random/seed_text.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("generate writes a picture, a map and a manifest from any folder") {
  const Scratch folder;
  const Result result = run(folder, "generate overworld --seed 12345 -o out");
  CHECK(result.status == 0);
  CHECK(result.out.empty());
  CHECK(result.err.starts_with("seed 12345 (code 00009IX)\n"));
  CHECK(read_json(folder / "out/map.json")["layers"].size() == 3);
  CHECK(decode_image(folder.read("out/map.png"), "").size() == Size{128 * 16, 96 * 16});
  CHECK(std::distance(fs::directory_iterator(folder / "out"), {}) == 3);

  SUBCASE("with the same bytes for a code, another folder and another number of threads") {
    CHECK(run(folder, "generate overworld --code 00009ix -o 'a b/é' --threads 1 --quiet")
              .err.empty());
    for (const std::string file : {"map.png", "map.json", "manifest.json"}) {
      CHECK((folder.read("out/" + file) == folder.read("a b/é/" + file)));
    }
  }
}

TEST_CASE(
    "a fresh seed is logged and recorded, a phrase is hashed, and a long code wraps with a note") {
  const Scratch folder;
  const std::string command = "generate caves --size 4x4 ";
  const Result fresh = run(folder, command);
  const Seed seed = read_json(folder / "out/manifest.json")["seed"];
  CHECK_HAS(fresh.err, fmt::format("seed {} (code {})", seed, seed_code(seed)));
  CHECK(run(folder, command).err != fresh.err);
  CHECK_HAS(run(folder, command + "--phrase 2026-12-25").err, "seed 1294219629");
  CHECK_HAS(run(folder, command + "--code 3K9FWQZ").err, "wraps to 1L8BURV\nseed 3460562059");
}

TEST_CASE("a phrase with a combining mark keeps its own seed, with a note") {
  const Scratch folder;
  const auto log_of = [&](const std::string& phrase) {
    return run(folder, "generate caves --size 4x4 --phrase " + phrase).err;
  };
  for (const char* phrase : {"cafe\u0301", "\u304B\u3099", "\u1100\u1161"}) {
    CHECK_HAS(log_of(phrase), "has a combining mark");
    CHECK_HAS(log_of(phrase), fmt::format("seed {} ", name_hash(phrase)));
  }
  for (const char* phrase : {"caf\u00E9", "\u304C", "\uAC00", "\u03B1"})
    CHECK(log_of(phrase).find("combining") == std::string::npos);
  folder.write("seeds.txt", "cafe\u0301\n");
  CHECK_HAS(run(folder, "batch caves --dry-run --list seeds.txt").err, "has a combining mark");
  CHECK_HAS(run(folder, "batch caves --dry-run --seeds 1,cafe\u0301").err, "has a combining mark");
}

TEST_CASE("a large picture's scale is lowered with a note") {
  const Scratch folder;
  CHECK_HAS(run(folder, "generate caves --seed 1 --size 1000x2").err, "lowered from 16 to 8");
  CHECK(decode_image(folder.read("out/map.png"), "").size() == Size{8000, 16});
}

TEST_CASE("init copies a preset that gives the same map, and never overwrites an edit") {
  const Scratch folder;
  succeed(folder, "init caves -o mine");
  succeed(folder, "init town -o mine");
  const std::string options = " --seed 5 --format json -o -";
  CHECK((succeed(folder, "generate mine/caves.json" + options) ==
         succeed(folder, "generate caves" + options)));
  folder.write("mine/caves.json", "edited");
  const Result again = run(folder, "init caves -o mine");
  CHECK(again.status == 2);
  CHECK_HAS(again.err, "mine/caves.json exists and differs");
  CHECK(folder.read("mine/caves.json") == "edited");
}

TEST_CASE("a manifest brings its map back") {
  const Scratch folder;
  succeed(folder, "init caves -o project/params");
  succeed(folder,
          "generate project/params/caves.json --seed 9 --size 70x50 --origin -40,3 --scale 2 "
          "--set hollows.fill=0.4 -o project/map");
  CHECK(read_json(folder / "project/map/manifest.json")["params"]["path"] ==
        "../params/caves.json");
  fs::rename(folder / "project", folder / "moved");

  SUBCASE("whole or by the chunk, after its folder has moved") {
    succeed(folder, "generate moved/map/manifest.json -o moved/again");
    for (const std::string file : {"map.png", "map.json", "manifest.json"}) {
      CHECK((folder.read("moved/map/" + file) == folder.read("moved/again/" + file)));
    }
    succeed(folder, "generate moved/map --size 70x70 -o taller");
    succeed(folder, "chunk moved/map/manifest.json --at -1,1");
    CHECK(is_crop(read_json(folder / "out/chunk_-1_1/map.json"),
                  read_json(folder / "taller/map.json")));
    succeed(folder, "verify out/chunk_-1_1/manifest.json");
  }

  const auto check_refused = [&](const std::string& cause) {
    for (const auto& [command, status] : {std::pair("verify", 1), {"generate", 2}}) {
      const Result result = run(folder, std::string(command) + " moved/map/manifest.json");
      const int expected = status;
      CHECK(result.status == expected);
      CHECK_HAS(result.err, cause);
    }
  };
  const std::string parameters = folder.read("moved/params/caves.json");
  Image art = decode_image(folder.read("moved/params/art/cave_walls.png"), "");

  SUBCASE("even if its inputs were saved in another way") {
    folder.write("moved/params/caves.json", replaced(parameters, "\n", " // note\r\n"));
    folder.write("moved/params/art/cave_walls.png", art);
    succeed(folder, "verify moved/map/manifest.json");
  }
  SUBCASE("but not with another parameter file") {
    folder.write("moved/params/caves.json", replaced(parameters, R"("steps": 5)", R"("steps": 4)"));
    check_refused("caves.json has changed");
  }
  SUBCASE("nor with other art") {
    art(0, 0).red ^= 1;
    folder.write("moved/params/art/cave_walls.png", art);
    check_refused("the asset art/cave_walls.png has changed");
  }
  SUBCASE(
      "and verify notices a changed file, a missing one, and a map that regenerates differently") {
    folder.write("moved/map/map.json", folder.read("moved/map/map.json") + ' ');
    fs::remove(folder / "moved/map/map.png");
    folder.write("moved/map/manifest.json",
                 replaced(folder.read("moved/map/manifest.json"), "fill=0.4", "fill=0.41"));
    const Result result = run(folder, "verify moved/map");
    CHECK(result.status == 1);
    for (const char* fault :
         {"map.json has changed", "map.png is missing", R"("walls" regenerates differently)"})
      CHECK_HAS(result.err, fault);
  }
}

TEST_CASE("after a change to the parameter file, verify says what became of each layer") {
  const Scratch folder;
  const std::string original = R"({"format": 2, "size": [24, 24], "layers": ["rock", "damp"],
    "stages": [{"name": "rock", "kind": "automaton", "fill": 0.45},
               {"name": "damp", "kind": "noise"}, {"name": "heat", "kind": "noise"}]})";
  folder.write("w.json", original);
  succeed(folder, "generate w.json --seed 1 -o before");
  const auto faults_after = [&](std::string_view from, std::string_view to) {
    folder.write("w.json", replaced(original, from, to));
    const Result result = run(folder, "verify before");
    CHECK(result.status == 1);
    CHECK_HAS(result.err, "the parameter file w.json has changed");
    return result.err;
  };
  const std::string refilled = faults_after("0.45", "0.55");
  CHECK_HAS(refilled, R"("rock" regenerates differently)");
  CHECK(refilled.find("damp") == std::string::npos);
  const std::string swapped = faults_after(R"("damp"])", R"("heat"])");
  CHECK_HAS(swapped, R"("damp" is no longer made)");
  CHECK_HAS(swapped, R"("heat" is new)");
  CHECK_HAS(faults_after(R"("heat")", R"("cold")"), "but every layer is as it was");
  CHECK_HAS(faults_after("0.45", "45"), "the map can no longer be made: w.json");
}

TEST_CASE("batch writes what generate writes, for each source and seed, and an index") {
  const Scratch folder;
  succeed(folder, "batch caves town --seeds 3..5,4294967295,4 --size 20x10 -o maps");
  const Json maps = read_json(folder / "maps/index.json")["maps"];
  REQUIRE(maps.size() == 8);
  CHECK(maps[7]["path"] == "town/4294967295");
  for (const Json& map : maps) succeed(folder, "verify maps/" + map["manifest"].get<std::string>());
  succeed(folder, "generate town --seed 4 --size 20x10");
  CHECK((folder.read("out/manifest.json") == folder.read("maps/town/4/manifest.json")));
}

TEST_CASE("folders and extensions do not change a map") {
  const Scratch folder;
  const fs::path worlds = project_dir() / "tests/format1/worlds";
  const std::string keys =
      R"({"format": 1, "size": [32.0, 32], "catalog": [{"name": "land", "file": "ART"}],
      "stages": [{"kind": "markov", "step": 4, "table": "TABLE"}, {"kind": "wfc", "follow": "markov"}]})";
  folder.write("plain.json",
               replaced(replaced(keys, "ART", (worlds / "art/land.tsx").generic_string()), "TABLE",
                        (worlds / "art/biomes.csv").generic_string()));
  folder.write("mes cartes/Été 島.JSON", replaced(replaced(keys, "ART", R"(décor\\LAND.TSX)"),
                                                  "TABLE", R"(.\\Tableau 1.CSV)"));
  folder.write("mes cartes/décor/LAND.TSX",
               replaced(read_file(worlds / "art/land.tsx"), "land.png", R"(..\île\LAND.PNG)"));
  folder.write("mes cartes/île/LAND.PNG", read_file(worlds / "art/land.png"));
  folder.write("mes cartes/Tableau 1.CSV", read_file(worlds / "art/biomes.csv"));
  const std::string plain = succeed(folder, "generate plain.json --seed 1 --format json -o -");
  CHECK(
      run(folder, "generate 'mes cartes/Été 島.JSON' --seed 1 -o 'ma sortie'", "LC_ALL=C").status ==
      0);
  CHECK(folder.read("ma sortie/map.json") == plain);
  succeed(folder, "verify 'ma sortie'");
}

TEST_CASE("a size that is not that of a map with an edge gets a note, unless it is a window") {
  const Scratch folder;
  const auto has_note = [&](const std::string& window) {
    return run(folder, "generate dungeon --seed 1 --format json " + window)
               .err.find("--set size=") != std::string::npos;
  };
  CHECK(has_note("--size 20x20"));
  CHECK(has_note("--size 200x200 --origin 5,5"));
  CHECK_FALSE(has_note("--size 20x20 --origin 5,5"));
  CHECK_FALSE(has_note("--size 80x50"));
}

TEST_CASE("--set size resizes the map of a manifest too") {
  const Scratch folder;
  succeed(folder, "generate caves --seed 1 --size 9x9 --format json");
  CHECK(Json::parse(succeed(folder, "generate out --set size=5x4 -o -"))["size"] == Json{5, 4});
}

TEST_CASE("verify takes several maps, and a folder of floors") {
  const Scratch folder;
  succeed(folder, "generate dungeon --seed 1 --floors 1..2 --format json -o run");
  succeed(folder, "verify run");
  folder.write("run/floor-1/map.json", "");
  CHECK(run(folder, "verify run").status == 1);
  CHECK(run(folder, "verify run/floor-1 run/floor-2").status == 1);
  succeed(folder, "verify run/floor-2");
}

TEST_CASE("a batch takes a seed in each way that generate does") {
  const Scratch folder;
  CHECK(succeed(folder, "batch caves --dry-run --seed 7 --code 00009ix --phrase dragon") ==
        succeed(folder, "batch caves --dry-run --seeds 7,12345,dragon"));
  CHECK_HAS(run(folder, "batch caves --seeds seeds.txt").err, "--list");
}

TEST_CASE("a folder stands for its own map even if a batch wrote there too") {
  const Scratch folder;
  succeed(folder, "batch caves --seeds 1 --size 4x4");
  CHECK_HAS(run(folder, "save out -o slot.json").err, "lists a batch");
  succeed(folder, "generate caves --seed 2 --size 4x4");
  succeed(folder, "save out -o slot.json");
  CHECK(read_json(folder / "slot.json")["seed"] == 2);
}

TEST_CASE("a large map has the same manifest on any number of threads") {
  const Scratch folder;
  const std::string command = "generate overworld@1 --seed 1 --size 1024x1024 --format json ";
  succeed(folder, command + "--threads 1 -o one");
  succeed(folder, command + "--threads 3 -o three");
  CHECK(folder.read("one/manifest.json") == folder.read("three/manifest.json"));
}
