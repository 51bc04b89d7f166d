#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("a file's faults come all at once, each with its stage, line and column") {
  CHECK(refusal(R"(
"stages": [ // é "[
  {"name": "hills", "kind": "noise", "period": 0, "Octavs": 2},
  {"name": "é", "kind": "classify", "rules": [{"class": "a", "where": {"hils": {"below": 0.5}}}]},
  /* , */ {"kind": "connect", "from": "é"},
  {"kind": "automaton", "rule": "B9"}])") ==
        R"(world.json:3:51: hills.Octavs: unknown key "Octavs" (did you mean "octaves"?)
world.json:3:38: hills.period: 0 is not between 2 and 1048576
world.json:4:72: é.rules[0].where.hils: unknown layer "hils" (did you mean "hills"?)
world.json:6:25: automaton.rule: "B9" is not a rule such as "B5678/S45678", with counts from 0 to 8)");
}

TEST_CASE("a flood of faults is cut short") {
  std::string keys;
  for (int i = 0; i < 1000; ++i) keys += fmt::format(R"("key{}": 1, )", i);
  CHECK(split(refusal(keys + R"("stages": [{"kind": "noise"}])"), "\n").size() == 20);
}

TEST_CASE("an override takes a path as an error spells it") {
  const std::string world =
      R"("stages": [{"name": "terrain", "kind": "classify", "rules": [{"class": "a"}]}])";
  for (const std::string path :
       {"terrain.rules[0].class", "stages[0].rules[0].class", "terrain.rules.0.class"})
    CHECK(load(world, {path + "=x"}).graph.stages[0].layer.classes == Names{"x"});
  CHECK_HAS(refusal(world, {"terrain.rules[1].class=x"}), R"(no entry is called "1")");
  CHECK(load(R"("catalog": [{"tiles": {"a": "#000"}}], )" + world, {"catalog[0].tiles.b[1]=#fff"})
            .catalog.tile(2)
            .name == "b[1]");
}

TEST_CASE("removing a misspelt key is refused, but a record that did so still opens") {
  const std::string world = R"("stages": [{"name": "height", "kind": "noise", "period": 8}])";
  CHECK_HAS(refusal(world, {"height.periodd=null"}),
            R"(unknown key "periodd" (did you mean "period"?))");
  CHECK(refusal(world, {"height.period=null", "height.warp=null", "height.where=null",
                        "layers=null"}) == "accepted");

  const Scratch folder;
  succeed(folder, "generate caves@1 --seed 1 --size 8x8");
  folder.write("out/manifest.json", replaced(folder.read("out/manifest.json"), R"("set": [])",
                                             R"("set": ["decor.densty=null"])"));
  succeed(folder, "verify out");
  succeed(folder, "generate out -o again");
}

TEST_CASE("a chunk that is too large for a stage is named as the cause") {
  CHECK_HAS(run(Scratch(), "generate caves --set chunk=4096").err,
            "--set chunk=4096: chunk: the stage");
}
