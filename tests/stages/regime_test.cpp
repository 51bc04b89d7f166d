#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.h"
#include "world/history.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string weather = R"({"kind": "regime", "region": 8, "start": "calm",
  "table": {"calm": {"calm": 3, "fire": 1}, "fire": {"calm": 1, "fire": 1}})";

World at_tick(Tick tick) { return World({7, tick}); }

}  // namespace

TEST_CASE("a region's state at any tick is that of a plain walk on its own stream") {
  const Recipe recipe = load(R"("stages": [)" + weather + "}]");
  const Rect window{-20, -20, 40, 40};
  constexpr Tick last = 5000;
  const Map late = generate(recipe, at_tick(last), window);
  const std::vector<RegionHistory> regions = histories(recipe, at_tick(0), window, 0, 1)[0].regions;
  CHECK(regions.size() >= 25);
  for (const RegionHistory& region : regions) {
    Stream stream(block_seed(stage_seed(7, name_hash("regime")), region.region));
    std::string state = "calm";
    for (Tick tick = 0; tick < last; ++tick) {
      const double u = hash2(stream.next(), name_hash(state)) / 4294967296.0;
      state = u < (state == "calm" ? 0.75 : 0.5) ? "calm" : "fire";
    }
    CHECK(name_at(late, 0, region.cell.x, region.cell.y) == state);
  }
}

TEST_CASE("a region follows the table of the class at its centre") {
  const Recipe recipe =
      load(R"("layers": ["side", "regime"], "stages": [
    {"name": "side", "kind": "markov", "along": "x", "step": 1000, "table": {"a": {"b": 1}, "b": {"a": 1}}}, )" +
           weather + R"(, "by": "side", "tables": {"b": {"calm": {"calm": 1}}}}])");
  const Map map = generate(recipe, at_tick(50), {-400, 0, 800, 400});
  const auto burning = [&](int left) {
    double cells = 0;
    for_each_in({left, 0, 380, 400},
                [&](int x, int y) { cells += name_at(map, 1, x, y) == "fire"; });
    return cells / (380 * 400);
  };
  CHECK(burning(-400) == 0);
  CHECK(std::abs(burning(20) - 1.0 / 3) < 0.04);
}

TEST_CASE("a strict cycle over the whole world is exact at the last tick") {
  const Recipe recipe = load(R"("stages": [{"kind": "regime", "region": "world",
    "table": {"a": {"b": 1}, "b": {"c": 1}, "c": {"a": 1}}}])");
  for (const Tick tick : {0U, 1U, 1'000'000'000U, UINT32_MAX}) {
    CHECK(generate(recipe, at_tick(tick), {-5, 9, 1, 1}).layers[0].cells(-5, 9) == 1 + tick % 3);
  }
}

TEST_CASE("of the seasons' layers, the one that reads no regime is the same at every tick") {
  const Recipe recipe = load_recipe(ParameterFile::preset("seasons"));
  const Map first = generate(recipe, at_tick(0), {0, 0, 80, 60});
  bool changed = false;
  for (const Tick tick : {1U, 9U, 30U, 1'000'000'000U}) {
    const Map later = generate(recipe, at_tick(tick), first.window);
    CHECK(same_cells(first.layers[0].cells, later.layers[0].cells, first.window));
    changed |= !same_cells(first.layers[1].cells, later.layers[1].cells, first.window);
  }
  CHECK(changed);
}

TEST_CASE("--ticks writes the frames of --tick, and histories that agree with them") {
  const Scratch folder;
  folder.write("w.json", R"({"format": 1, "size": [30, 20], "stages": [)" + weather + "}]}");
  succeed(folder, "generate w.json --seed 1 --ticks 5..9");
  succeed(folder, "generate w.json --seed 1 --tick 7 -o one");
  CHECK((folder.read("one/map.json") == folder.read("out/tick-7/map.json")));
  succeed(folder, "verify out/tick-7");
  CHECK((succeed(folder, "generate out/tick-7 --format json -o -") == folder.read("one/map.json")));

  const Json regions = read_json(folder / "out/history.json")["layers"][0]["regions"];
  CHECK(regions.size() >= 10);
  for (int tick = 5; tick <= 9; ++tick) {
    const Json cells =
        read_json(folder / fmt::format("out/tick-{}/map.json", tick))["layers"][0]["data"];
    for (const Json& region : regions) {
      CHECK(cells[region["cell"][1].get<int>() * 30 + region["cell"][0].get<int>()] ==
            region["states"][tick - 5]);
    }
  }
  CHECK_HAS(run(folder, "generate w.json --tick -1").err,
            "--tick: \"-1\" is not a whole number from 0");
}

TEST_CASE("a region's table cannot depend on something that changes with time") {
  CHECK_HAS(
      refusal(R"("stages": [)" + weather + "}, " + weather + R"(, "name": "b", "by": "regime"}])"),
      "\"regime\" changes with the tick");
}
