// Settings within the limits that could take minutes or gigabytes.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// These tests are skipped under ASan, which reserves far more address space than any cap.
std::string capped_at(int megabytes) { return fmt::format("ulimit -v {};", megabytes * 1024); }

std::string chain_of_stages(int length, const std::string& first, const std::string& next) {
  std::string stages = R"({"name": "s0", )" + first + "}";
  for (int i = 1; i < length; ++i)
    stages += fmt::format(R"(, {{"name": "s{}", {}}})", i,
                          replaced(next, "LAST", fmt::format("s{}", i - 1)));
  return fmt::format(
      R"({{"format": 1, "catalog": [{{"file": "art/land.tsx"}}], "layers": "s{}", "stages": [{}]}})",
      length - 1, stages);
}

}  // namespace

TEST_CASE("a chain that never leaves a state gives its map at once, and says why") {
  const Scratch folder;
  folder.copy_case("sticky-regime");
  const Result result =
      run(folder, "generate weather.json --seed 1 --tick 1700000000 --format txt -o -");
  CHECK(result.status == 0);
  CHECK(result.out.find_first_not_of("c\n") == std::string::npos);
  CHECK_HAS(result.err, R"(weather.table: "calm" is never followed by "storm")");
}

TEST_CASE(
    "work out of all proportion to the window is refused by its setting, unless it is wanted") {
  const Scratch folder;
  folder.copy_case("sticky-regime");
  const std::string sticky =
      "generate weather.json --seed 1 --set weather.table.calm.storm=1 --set "
      "weather.table.storm.calm=1 --set weather.region=2 ";
  const Result result = run(folder, sticky + "--tick 1700000000");
  CHECK(result.status == 2);
  CHECK_HAS(result.err, "weather.table: this would take some");
  CHECK_HAS(result.err, R"("patient": true)");
  succeed(folder, sticky + "--tick 1000");
}

TEST_CASE("a count of sites is refused only if they are many, far apart, and depend on rivers") {
  // The dearer the height, the dearer its rivers.
  std::string heights = R"({"name": "f0", "kind": "noise"})";
  for (int i = 1; i <= 7; ++i)
    heights += fmt::format(R"(, {{"name": "f{}", "kind": "field", "value": "f{}"}})", i, i - 1);
  const auto makes = [&](int count, int side, const char* where) {
    const Recipe recipe = load(fmt::format(R"("layers": "sites", "stages": [{0},
        {{"kind": "rivers", "from": "f7"}},
        {{"kind": "sites", "count": {1}, "area": [0, 0, {2}, {2}], "where": "{3}"}}])",
                                           heights, count, side, where));
    generate(recipe, 1, {0, 0, 8, 8});
  };
  CHECK_THROWS_WITH(makes(1024, 100'000, "not rivers"),
                    doctest::Contains("sites.count: this would take some"));
  CHECK_NOTHROW(makes(4, 100'000, "not rivers"));
  CHECK_NOTHROW(makes(1024, 500, "not rivers"));
  CHECK_NOTHROW(makes(1024, 100'000, "f7 > 0.4"));
}

TEST_CASE("patience, or a record of the map, lifts the refusal") {
  Recipe recipe = load(R"("stages": [{"kind": "noise"}])");
  recipe.graph.nodes[0].pass.work = [](Rect /*window*/, Tick /*tick*/) {
    return Work{INT64_MAX, {"here"}, "do less"};
  };
  World world(1);
  CHECK_THROWS_AS(generate(recipe, world, {0, 0, 4, 4}), InputError);
  world.is_recorded = true;
  CHECK_NOTHROW(generate(recipe, world, {0, 0, 4, 4}));
  recipe.is_patient = load(R"("patient": true, "stages": [{"kind": "noise"}])").is_patient;
  CHECK_NOTHROW(generate(recipe, 1, {0, 0, 4, 4}));
}

TEST_CASE("check tells of a chain that is slow far from the origin") {
  const Scratch folder;
  folder.copy_case("sticky-chain-far");
  CHECK_HAS(succeed(folder, "check hmm.json"), "windows far from the origin are slow");
  CHECK_HAS(run(folder, "check stuck.json").err, R"("a" is never followed by "b")");
  CHECK(succeed(folder, "check sidescroller").find("are slow") == std::string::npos);
  CHECK(
      succeed(folder,
              "generate stuck.json --seed 1 --size 8x1 --origin 1000000000,0 --format txt -o -") ==
      "aaaaaaaa\n");
}

TEST_CASE("counts that cannot be met, or hardly, are refused before any solving") {
  const Scratch folder;
  folder.copy_case("counts-slow-refusal");
  fs::remove_all(folder / "art");
  succeed(folder, "init overworld@1 -o .");
  CHECK_HAS(run(folder, "generate sum.json --seed 1").err,
            "with the other counts this asks for 120000 cells, but the map has only 65536");
  CHECK_HAS(run(folder, "generate near.json --seed 1").err,
            "wfc.counts.deep: this would take some");
  succeed(folder,
          "generate near.json --seed 1 --set wfc.size=24x24 --set wfc.counts.snow.least=40 --set "
          "wfc.counts.deep.least=40");
}

TEST_CASE("an object in every cell takes little memory" * doctest::skip(is_sanitized)) {
  const Scratch folder;
  folder.copy_case("objects-memory");
  const Result result = run(
      folder, "generate p.json --seed 1 --size 1500x1000 --threads 1 --format json -o - >/dev/null",
      capped_at(150));
  CHECK_MESSAGE(result.status == 0, result.err);
}

TEST_CASE("a long chain of stages takes little memory for one cell" * doctest::skip(is_sanitized)) {
  const Scratch folder;
  succeed(folder, "init overworld@1 -o .");
  folder.write(
      "wfc.json",
      chain_of_stages(13, R"("kind": "wfc")",
                      R"("kind": "wfc", "where": {"LAST": ["grass", "sand", "water", "deep"]})"));
  folder.write("connect.json", chain_of_stages(24, R"("kind": "automaton", "fill": 0.3)",
                                               R"("kind": "connect", "from": "LAST")"));
  for (const std::string file : {"wfc.json", "connect.json"}) {
    const Result result =
        run(folder, "generate " + file + " --seed 1 --size 1x1 --threads 1 --format json -o -",
            capped_at(100));
    CHECK_MESSAGE(result.status == 0, file, result.err);
  }
}

TEST_CASE("a list from a pipe has the limit of a file") {
  const Result result = run(Scratch(), "batch caves --list -", "yes 1 |");
  CHECK(result.status == 2);
  CHECK_HAS(result.err, "standard input is larger than the limit of 64 MiB");
}
