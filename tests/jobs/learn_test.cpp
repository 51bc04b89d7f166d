#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "codecs/image_reader.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("a table learned from a long example comes within 0.03 of the one that made it") {
  const Json table =
      Json::parse(R"({"grass": {"grass": 0.9, "sand": 0.1}, "water": {"sand": 0.2, "water": 0.8},
                                     "sand": {"grass": 0.4, "sand": 0.5, "water": 0.1}})");
  const Scratch folder;
  folder.write("w.json", R"({"format": 1, "stages": [{"kind": "markov", "step": 3, "table": )" +
                             table.dump() + "}]}");
  for (const std::string options : {"x --size 150000x1 --origin -70001,0", "y --size 1x150000"}) {
    succeed(folder, "generate w.json --seed 1 --format json --set markov.along=" + options);
    succeed(folder, "learn out/map.json --step 3 -o learned.json --along " + options.substr(0, 1));
    const Json learned = read_json(folder / "learned.json")["stages"][0]["table"].flatten();
    const Json wanted = table.flatten();
    CHECK(learned.size() == wanted.size());
    for (const auto& entry : wanted.items()) {
      CHECK(std::abs(learned.at(entry.key()).get<double>() - entry.value().get<double>()) < 0.03);
    }
    succeed(folder, "generate learned.json --size 50x50");
  }
}

TEST_CASE("what is learned from a picture draws in the picture's colours") {
  const Scratch folder;
  const std::vector<Rgba> cycle = {{255, 0, 0, 255}, {0, 128, 0, 255}, {0, 0, 0, 0}};
  Image example({9, 2});
  for_each_in({0, 0, 9, 2}, [&](int x, int y) { example(x, y) = cycle[x % 3]; });
  folder.write("example.PNG", example);
  folder.write("learned.json", succeed(folder, "learn example.PNG"));
  succeed(folder, "generate learned.json --scale 1");
  CHECK(decode_image(folder.read("out/map.png"), "").pixels() == example.pixels());
  CHECK_HAS(run(folder, "learn example.PNG --step 9").err, "too short along x");
}

TEST_CASE("a layer of terrain tiles is learned as its terrains") {
  const Scratch folder;
  succeed(folder, "generate overworld --seed 12345 --format json");
  const Json table = Json::parse(succeed(folder, "learn out/map.json"))["stages"][0]["table"];
  CHECK(table["water"]["water"] > 0.5);
  CHECK(table["water"]["deep"] > 0);
}

TEST_CASE("the last band of a sketch leads back to the first, after as long as it was drawn") {
  const Scratch folder;
  Image sketch({3, 8}, {255, 0, 0, 255});
  sketch.paste(Image({3, 4}, {0, 0, 255, 255}), {0, 4});
  folder.write("sketch.png", sketch);
  const Json table =
      Json::parse(succeed(folder, "learn sketch.png --along y"))["stages"][0]["table"];
  CHECK(table["#0000ff"] == Json{{"#0000ff", 0.75}, {"#ff0000", 0.25}});
}
