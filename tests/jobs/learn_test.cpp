#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "codecs/image_reader.h"
#include "support/jumper.h"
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

TEST_CASE(
    "a level learned from a side view has its layers and shares, new orders, and a way through") {
  const Scratch folder;
  const fs::path drawing = project_dir() / "samples/side/hills.tmx";
  fs::create_directory(folder / "levels");
  const std::string learn =
      fmt::format("learn '{}' --kind hmm --player 1x2 -o levels/w.json", drawing.string());
  succeed(folder, learn);
  succeed(folder, learn);
  const Json jump = read_json(folder / "levels/w.json")["stages"][0]["jump"];
  const Recipe recipe = load_recipe({folder / "levels/w.json"}, {"layers=level"});
  const Map map = generate(recipe, 1, {0, -6, 20'000, 20});
  REQUIRE(map.layers.size() == 4);

  const Json name = read_json(folder / "levels/w.json")["stages"][0]["file"];
  for (std::size_t i = 1; const DrawnLayer& layer : recipe.catalog.drawing(Value(name, {}))) {
    CHECK(map.layers[i].stage->name == "level/" + layer.name);
    const Cells& made = map.layers[i++].cells;
    std::map<TileId, double> shares;
    for (const TileId tile : layer.tiles.values()) shares[tile] += 1.0 / (64 * 14);
    for_each_in({0, 0, 20'000, 14},
                [&](int x, int y) { shares.at(made(x, y)) -= 1.0 / (20'000 * 14); });
    double distance = 0;
    for (const auto& entry : shares) distance += std::abs(entry.second) / 2;
    CHECK(distance < 0.05);
  }
  // Columns 4 and 55 grow pale toward a cliff each. Back to back they would show as a pillar.
  const Cells& ground = map.layers[1].cells;
  const Cells& drawn = recipe.catalog.drawing(Value(name, {}))[0].tiles;
  int pillars = 0;
  for (int x = 1; x < 20'000; ++x)
    pillars += ground(x - 1, 13) == drawn(4, 13) && ground(x, 13) == drawn(55, 13);
  CHECK(pillars == 0);
  std::set<std::vector<TileId>> screens;
  for (int x = 0; x < 6400; x += 64)
    screens.emplace(&map.layers[1].cells(x, 9), &map.layers[1].cells(x + 64, 9));
  CHECK(screens.size() > 90);
  for (Seed seed = 1; seed <= 5; ++seed) {
    Map part = generate(recipe, seed, {0, -6, 600, 20});
    while (name_at(part, 0, part.window.right() - 1, 13) != "ground") --part.window.width;
    CHECK(can_cross(part, {jump["height"], jump["length"], {1, 2}, true, true}));
  }
}

TEST_CASE("a side view that never joins itself is mirrored, and one that is blocked says so") {
  const Scratch folder;
  Image slope({24, 30});
  for_each_in({0, 0, 24, 30}, [&](int x, int y) {
    if (y >= 28 - x)
      slope(x, y) = {static_cast<std::uint8_t>(x % 4 * 60), static_cast<std::uint8_t>(x / 4 * 40),
                     0, 255};
  });
  folder.write("slope.png", slope);
  CHECK_HAS(run(folder, "learn slope.png --kind hmm -o w.json").err, "mirror image");
  const Recipe recipe = load_recipe({folder / "w.json"}, {"layers=level"});
  CHECK(can_cross(generate(recipe, 1, {-300, -4, 600, 34}), {1, 1}));
  CHECK_HAS(run(folder, "learn slope.png --kind hmm --mirror no").err, "allow --mirror");

  for (const int x : {6, 12, 18}) slope.paste(Image({1, 30}, {9, 9, 9, 255}), {x, 0});
  folder.write("walls.png", slope);
  const Result walled = run(folder, "learn walls.png --kind hmm");
  CHECK_HAS(walled.err, "not checked for a way through");
  CHECK_HAS(walled.out, R"("passable": "unchecked")");
  CHECK_HAS(run(folder, "learn slope.png --kind hmm --ground colours").err,
            "did you mean \"colors\"");
  CHECK_HAS(run(folder, "learn slope.png --jump 3,3").err, "goes with --kind hmm");
}
