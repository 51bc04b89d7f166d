// A result that is not what was asked for comes with a word.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("a search walks between a dungeon's objects without an objects stage") {
  const Scratch folder;
  folder.copy_case("search-distance");
  const std::string search = " --seeds 1..20 --match 'distance(plan, entrance, exit) > 0'";
  const std::string found = succeed(folder, "search bare.json" + search);
  CHECK(std::ranges::count(found, '\n') == 20);
  CHECK(found == succeed(folder, "search with-objects.json" + search));
}

TEST_CASE("a window that cuts a floor short is warned of, unless it was chosen") {
  const Scratch folder;
  folder.copy_case("floor-size-cropped");
  for (const std::string command :
       {"generate run.json --seed 1 --floor 2", "generate run.json --seed 1 --floors 1..2",
        "batch run.json --seeds 1 --floors 2..2",
        "search run.json --seeds 1 --match 'count(features, exit) on floor 2'"})
    CHECK_HAS(run(folder, command).err, "the map has 80 x 48 cells, but its window only 40 x 24");
  CHECK_HAS(run(folder, "generate large.json --seed 1").err, "give --size 200x160");
  for (const std::string command :
       {"generate run.json --seed 1", "generate large.json --seed 1 --size 200x160",
        "chunk large.json --seed 1 --at 0,0"})
    CHECK(run(folder, command).err.find("warning") == std::string::npos);
}

TEST_CASE("a spreadsheet's sums and blank weights are warned of") {
  const Scratch folder;
  folder.copy_case("csv-grand-total");
  const auto warnings_for = [&](const std::string& rows) {
    folder.write("t.csv", "item,weight\ngold,10\nsword,2\n" + rows);
    return join(load_recipe({folder / "p.json"}).warnings, "\n");
  };
  for (const std::string name : {"Grand Total", "TOTAL:", "Subtotal", "Summe", "Gesamt", "合計"})
    CHECK_HAS(warnings_for("bread,4\n" + name + ",16\n"),
              "line 5, column 1: the weight of \"" + name + "\" is the sum");
  CHECK_HAS(warnings_for("Subtotal,12\nbread,4\n"), "line 4, column 1");
  CHECK_HAS(warnings_for("bread,\n"), "line 4, column 2: the weight is blank");
  for (const std::string rows :
       {"bread,12\n", "bread,4\nTotal,16\n", "summoning scroll,3\n", "bread,0\n"})
    CHECK(warnings_for(rows) == "");
}

TEST_CASE("check tells a stage that nothing reads from one that is read in vain") {
  const Scratch folder;
  folder.copy_case("false-check");
  const std::string report = succeed(folder, "check chain.json");
  CHECK_HAS(report, "height (field)\n  only stages that are not exported read it");
  CHECK_HAS(report, "zones (classes)\n  nothing reads it");
}

TEST_CASE("check says what format 2 would improve, of a file that leaves that to its format") {
  const Scratch folder;
  CHECK_HAS(succeed(folder, "check caves@1"), R"("tile_ids": "stable")");
  for (const std::string change : {"format=2", "tile_ids=packed"})
    CHECK(succeed(folder, "check caves@1 --set " + change).find(R"("tile_ids")") ==
          std::string::npos);
}

TEST_CASE(
    "a layer that lies wholly under opaque ground is warned of, and a floor under a roof is not") {
  const Scratch folder;
  folder.write("w.json", R"({"format": 2, "size": [32, 32],
    "catalog": [{"tiles": {"well": {"color": "#00f"}, "grass": {"color": "#0f0"}, "mist": {"color": "#ffffff80"}}}],
    "stages": [{"name": "well", "kind": "sites", "count": 1, "near": [4, 4]},
               {"name": "ground", "kind": "scatter", "density": 1, "tiles": "grass"}]})");
  const std::string line = R"(well: all of it is hidden under "ground")";
  CHECK_HAS(run(folder, "generate w.json --seed 1").err, "warning: " + line);
  CHECK_HAS(run(folder, "generate w.json --seed 1 --set 'ground.where=x > 1'").err, line);
  CHECK_HAS(succeed(folder, "check w.json"), line);
  for (const std::string change :
       {"--set layers=ground,well", "--set ground.tiles=mist", "--set 'ground.where=x < 8'",
        "--set 'ground.where=x != 4'", "--size 8x8"}) {
    const Result result = run(folder, "generate w.json --seed 1 " + change);
    CHECK_MESSAGE((result.status == 0 && result.err.find("hidden") == std::string::npos), change);
  }
}

TEST_CASE("whether a layer is hidden is judged by all of a large map") {
  const Scratch folder;
  folder.write("w.json", R"({"format": 2, "size": [640, 640],
    "catalog": [{"tiles": {"well": {"color": "#00f"}, "grass": {"color": "#0f0"}}}],
    "stages": [{"name": "well", "kind": "scatter", "density": 1, "tiles": "well", "where": "y > 600"},
               {"name": "ground", "kind": "scatter", "density": 1, "tiles": "grass"}]})");
  const std::string command = "generate w.json --seed 1 --format json";
  CHECK_HAS(run(folder, command).err, R"(well: all of it is hidden under "ground")");
  const Result result = run(folder, command + " --set 'ground.where=y < 639'");
  CHECK((result.status == 0 && result.err.find("hidden") == std::string::npos));
}
