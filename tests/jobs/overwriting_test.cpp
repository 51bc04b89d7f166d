// What lies in the output folder before a map is written there.
#include <doctest/doctest.h>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("a map never replaces its parameter file or its art") {
  const Scratch folder;
  const std::string world =
      R"({"format": 1, "stages": [{"kind": "stamp", "stamps": [{"file": "art/map.png"}]}]})";
  folder.write("map.json", world);
  folder.write("art/map.png", Image({2, 2}, {1, 2, 3, 255}));
  const std::string art = folder.read("art/map.png");
  for (const std::string place : {".", "art/../art"}) {
    const Result result = run(folder, "generate map.json --seed 1 -o " + place);
    CHECK(result.status == 2);
    CHECK_HAS(result.err, "its own input");
    CHECK_FALSE(fs::exists(folder / place / "manifest.json"));
  }
  CHECK(folder.read("map.json") == world);
  CHECK(folder.read("art/map.png") == art);
}

TEST_CASE("an edited or unknown file is set aside, and one that seedmap wrote is replaced") {
  const Scratch folder;
  const auto generate_seed = [&](int seed) {
    return run(folder, fmt::format("generate caves --size 8x8 --format png,tmx --seed {}", seed))
        .err;
  };
  folder.write("out/manifest.json", R"({"name": "my game"})");
  CHECK_HAS(generate_seed(1), "out/manifest.json.bak");
  CHECK(folder.read("out/manifest.json.bak") == R"({"name": "my game"})");

  CHECK(generate_seed(2).find(".bak") == std::string::npos);
  for (const std::string kept : {"out/map.tmx.bak", "out/map.tmx.bak2"}) {
    folder.write("out/map.tmx", kept);
    CHECK_HAS(generate_seed(3), kept);
    CHECK(folder.read(kept) == kept);
  }
  CHECK_FALSE(fs::exists(folder / "out/map.png.bak"));
  succeed(folder, "verify out");
}

TEST_CASE("files that the manifest no longer lists are still told from edited ones") {
  const Scratch folder;
  const std::string caves = "generate caves --size 8x8 ";
  succeed(folder, caves + "--seed 1 --format png,tmx");
  folder.write("out/map.tmx", "painted");
  folder.write("out/map.txt", "mine");
  succeed(folder, caves + "--seed 2 --format json");
  succeed(folder, caves + "--seed 3 --format json");
  succeed(folder, caves + "--seed 4 --format png,json,tmx,txt");
  CHECK(folder.read("out/map.tmx.bak") == "painted");
  CHECK(folder.read("out/map.txt.bak") == "mine");
  CHECK_FALSE(fs::exists(folder / "out/map.png.bak"));
  CHECK_FALSE(fs::exists(folder / "out/.seedmap-left"));
}

TEST_CASE("an index.json or a history.json of someone else's is left alone") {
  const Scratch folder;
  folder.write("index.json", "[1, 2]");
  CHECK_HAS(run(folder, "batch caves --list index.json -o .").err, "is not seedmap's");
  folder.write("history.json", "mine");
  CHECK_HAS(run(folder, "generate seasons --size 8x8 --ticks 0..1 -o .").err, "is not seedmap's");
  for (int time = 0; time < 2; ++time) succeed(folder, "generate seasons --size 8x8 --ticks 0..1");
  CHECK(folder.read("index.json") == "[1, 2]");
}
