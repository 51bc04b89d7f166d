#include "jobs/chunk_cost.h"

#include <doctest/doctest.h>

#include <set>

#include "support/program.h"
#include "support/tiled.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// In place of the clock: a microsecond for each cell that a stage makes.
ChunkCost cost_by_cells(const Recipe& recipe, const World& world, Block chunk) {
  ChunkCost cost = measure_chunk(recipe, world, chunk);
  cost.milliseconds = 0;
  for (StageCost& stage : cost.stages) {
    stage.milliseconds = static_cast<double>(stage.cells) / 1000;
    cost.milliseconds += stage.milliseconds;
  }
  return cost;
}

std::string cost_report(const std::string& stages, const Names& overrides = {}) {
  const Scratch folder;
  folder.write("world.json", fmt::format(R"({{"format": 2, "stages": [{}]}})", stages));
  return describe_chunk_cost(load_recipe({folder / "world.json"}, overrides), 1, cost_by_cells);
}

std::string with_shore(const std::string& value) {
  return fmt::format(R"({{"name": "height", "kind": "noise"}},
    {{"name": "shore", "kind": "field", "value": "{}"}})",
                     value);
}

}  // namespace

TEST_CASE("a cheap chunk gets one line, even if a stage has a shortcut") {
  CHECK(cost_report(R"({"kind": "automaton", "steps": 100})") ==
        "a chunk of 32 x 32 cells alone takes 1.0 ms on one thread (the mean of 16; the slowest "
        "took 1.0 ms)\n");
}

TEST_CASE("a dear chunk is laid to the stage that asks for the cells, with a setting that helps") {
  const std::string stages = with_shore("distance(height < 0.3, 160) < 5");
  const std::string report = cost_report(stages);
  // Both stages make the chunk and 160 cells around it: 352 x 352 cells, and then 192 x 192.
  CHECK_HAS(report, "takes 247.8 ms");
  CHECK_HAS(report, R"("height" takes 50% of it, and makes the cells of 121 chunks)");
  const std::string advice = "shore.value=distance(height < 0.3, 80) < 5";
  CHECK_HAS(report, fmt::format(R"("shore" makes it dear: 73.7 ms with --set '{}')", advice));
  CHECK(report.find("2 * distance") == std::string::npos);
  CHECK_HAS(cost_report(stages, {advice}), "takes 73.7 ms");
}

TEST_CASE("a shortcut that spoils the file, or that does not help, is not named") {
  const std::string report = cost_report(R"({"kind": "automaton", "steps": 100},)" +
                                         with_shore("distance(height < 0.3, 160) < 99"));
  CHECK_HAS(report, "--set 'shore.value=(2 * distance(height < 0.3, 80)) < 99'");
  CHECK(report.find("80) < 99") == std::string::npos);
  CHECK(report.find("steps") == std::string::npos);
}

TEST_CASE("shortcuts that help only together are named together") {
  const std::string report = cost_report(
      with_shore("distance(height < 0.3, 160)") +
      R"json(, {"name": "peak", "kind": "field", "value": "distance(height < 0.3, 160) + shore"})json");
  CHECK_HAS(report, "several settings make it dear");
  CHECK_HAS(report, "--set 'peak.value=");
  CHECK_HAS(report, "--set 'shore.value=");
}

TEST_CASE("each kind offers its own shortcuts") {
  CHECK_HAS(describe_chunk_cost(load_recipe(ParameterFile::preset("town@1")), 1, cost_by_cells),
            "--set ground.method=stirred --set ground.margin=1");
  CHECK_HAS(cost_report(R"({"kind": "noise"}, {"kind": "rivers", "from": "noise", "length": 120})"),
            "--set rivers.length=47 --set rivers.source=3");
  CHECK_HAS(
      cost_report(R"({"kind": "sites", "spacing": 300}, {"kind": "roads", "between": "sites"})"),
      "--set roads.longest_road=300");
  CHECK_HAS(cost_report(R"({"kind": "automaton"})", {"chunk=256"}), "--set chunk=128");
}

TEST_CASE("a dear chunk without a shortcut still names its stage") {
  const std::string report =
      cost_report(R"({"name": "plan", "kind": "dungeon", "size": [200, 200]})");
  CHECK_HAS(report, R"(the stage "plan" takes)");
  CHECK_HAS(report, "no setting was found");
}

TEST_CASE("the chunks that are timed take every place among a stage's blocks") {
  std::set<Cell> places;
  const auto dear_in_one_place = [&](const Recipe& recipe, const World&, Block chunk) {
    places.insert({chunk.x & 3, chunk.y & 3});
    const double milliseconds = (chunk.x & 3) == 3 && (chunk.y & 3) == 2 ? 33 : 1;
    return ChunkCost{milliseconds, 0, std::vector<StageCost>(recipe.graph.stages.size())};
  };
  CHECK_HAS(describe_chunk_cost(load(R"("stages": [{"kind": "noise"}])"), 1, dear_in_one_place),
            "takes 3.0 ms on one thread (the mean of 16; the slowest took 33.0 ms)");
  CHECK(places.size() == 16);
}

TEST_CASE("a dear map with an edge is laid to the keys that give it one") {
  const Scratch folder;
  folder.write("set.tsx", draw_wang_set(folder, "corner", all_wang_tiles(1, 1, 2)));
  const Recipe recipe = folder.load(R"("size": [400, 400], "catalog": [{"file": "set.tsx"}],
    "stages": [{"kind": "wfc", "border": "a"}])");
  const std::string report = describe_chunk_cost(recipe, 1, cost_by_cells);
  CHECK_HAS(report, "makes all its 400 x 400 cells");
  CHECK_HAS(report, "with --set wfc.border=null");
  CHECK_HAS(report, "40.0 ms with --set wfc.size=200x200");
}
