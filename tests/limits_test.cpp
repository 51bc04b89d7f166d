// Input past a limit, and input from someone who cannot be trusted.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

#ifdef __SANITIZE_ADDRESS__
// The sanitizer reserves far more address space than this.
constexpr const char* memory_cap = "";
#else
constexpr const char* memory_cap = "ulimit -v 1000000;";
#endif

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

std::string stages_of(int count, const std::function<Json(int)>& stage) {
  Json stages;
  for (int i = 0; i < count; ++i) {
    stages.push_back(stage(i));
    stages.back()["name"] = std::to_string(i);
  }
  return R"("stages": )" + stages.dump();
}

std::string empty_map(int side, const std::string& data) {
  return fmt::format(
      R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="8" tileheight="8">
      <layer name="a" width="{0}" height="{0}">{1}</layer></map>)",
      side, data);
}

}  // namespace

TEST_CASE("input past a limit is refused by name, within a gigabyte") {
  const Scratch folder;
  const auto check = [&](const std::string& keys, const std::string& message,
                         const std::string& options = "") {
    folder.write("world.json", R"({"format": 1, )" + keys + "}");
    const Result result =
        run(folder, "generate world.json --seed 1 --threads 1 " + options, memory_cap);
    CHECK(result.status == 2);
    CHECK_HAS(result.err, message);
  };
  const auto with_example = [](const std::string& name) {
    return R"("stages": [{"kind": "wfc", "example": {"n": 3, "file": ")" + name + "\"}}]";
  };

  fs::resize_file(folder.write("huge.tmx", ""), max_input_bytes + 1);
  check(with_example("huge.tmx"), "limit of 64 MiB");
  check(R"("name": )" + repeated("[", 100'000), "limit of 64 levels");
  check(R"("name": [)" + repeated(repeated("0,", 1024), max_json_values / 1024) + "0]",
        "limit of 8388608 values");
  folder.write("deep.tmx", repeated("<group>", 100'000) + repeated("</group>", 100'000));
  check(with_example("deep.tmx"), "limit of 64");

  // Only its header says so: a width of 2^16.
  folder.write("wide.png", Image({1, 1}));
  folder.write("wide.png", folder.read("wide.png").replace(16, 4, {0, 1, 0, 0}));
  check(with_example("wide.png"), "limit of 8192 a side");
  folder.write("sheet.png", Image({256, 256}));
  check(R"("catalog": [{"file": "sheet.png", "tile": [1, 1]}], "stages": [{"kind": "noise"}])",
        "65535");
  Image speckles({200, 200});
  Stream stream(1);
  for (Rgba& pixel : speckles.pixels())
    pixel = {static_cast<std::uint8_t>(stream.below(9)), 0, 0, 255};
  folder.write("speckles.png", speckles);
  check(with_example("speckles.png"), "4096");
  folder.write(
      "bomb.tmx",
      empty_map(100'000, R"(<data encoding="base64" compression="zlib">eJwDAAAAAAE=</data>)"));
  check(with_example("bomb.tmx"), "more than 67108864 cells");

  const auto noise = [](int /*index*/) { return Json{{"kind", "noise"}}; };
  check(stages_of(257, noise), "256");
  check(stages_of(1, noise), "past the limit", "--size 16385x16384");
  check(stages_of(5, noise), "cells in all",
        "--size 16384x16384 --format json --set layers=0,1,2,3,4");
  check(stages_of(200,
                  [](int index) {
                    return index == 0
                               ? Json{{"kind", "automaton"}}
                               : Json{{"kind", "connect"}, {"from", std::to_string(index - 1)}};
                  }),
        "more than 2048 away");
}

TEST_CASE("a manifest from someone else writes only into the output folder") {
  const Scratch folder;
  const std::string up = "../../escaped";
  const Json world = {
      {"format", 1},
      {"name", up},
      {"size", {4, 4}},
      {"catalog",
       {{{"name", "..\\..\\escaped"}, {"tiles", {{"floor", "#000"}, {"wall", "#fff"}}}}}},
      {"stages",
       {{{"kind", "automaton"}, {"name", up}},
        {{"kind", "paint"}, {"name", (folder / "escaped").string()}, {"from", up}}}},
      {"layers", {up, (folder / "escaped").string()}}};
  folder.write("gift/world.json", world.dump());
  succeed(folder,
          "generate gift/world.json --seed 1 --format png,json,csv,txt,tmj,tmx -o gift/map");
  const fs::path precious = folder.write("precious.txt", "mine");
  Json manifest = read_json(folder / "gift/map/manifest.json");
  manifest["files"]["../../precious.txt"] = manifest["files"][precious.string()] = "0";
  folder.write("gift/map/manifest.json", manifest.dump());

  succeed(folder, "generate gift/map -o out/here");
  CHECK(run(folder, "batch gift/map --seeds 1 -o out/here").status == 2);
  succeed(folder, "generate gift/map -o gift/map");
  CHECK(read_file(precious) == "mine");
  Names strays;
  for (const fs::path& path : fs::recursive_directory_iterator(folder.path())) {
    const std::string name = path.lexically_relative(folder.path()).string();
    if (fs::is_regular_file(path) && !name.starts_with("out/here/") &&
        !name.starts_with("gift/map/"))
      strays.push_back(name);
  }
  std::ranges::sort(strays);
  CHECK(strays == Names{"gift/world.json", "precious.txt"});
}
