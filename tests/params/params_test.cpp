#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "stages/registry.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string plain_caves = R"("stages": [{"name": "caves", "kind": "automaton", "steps": 3}])";

std::string stage(const std::string& keys) { return R"("stages": [{)" + keys + "}]"; }

bool same_map(const Recipe& a, const Recipe& b) {
  const Rect window{0, 0, 40, 40};
  return same_cells(generate(a, 1, window).layers[0].cells, generate(b, 1, window).layers[0].cells,
                    window);
}

}  // namespace

TEST_CASE("an error says where, what and what to do") {
  CHECK(refusal(stage(R"("kind": "automaton", "fill": 45)")) ==
        "world.json:1:48: automaton.fill: 45 is not between 0 and 1 (did you mean 0.45?)");
  CHECK(refusal(stage(R"("kind": "noise", "octave": 2)")) ==
        R"(world.json:1:44: noise.octave: unknown key "octave" (did you mean "octaves"?))");
  CHECK_HAS(refusal(stage(R"("kind": "nois")")),
            R"(nois.kind: unknown kind "nois" (did you mean "noise"?))");
  CHECK_HAS(refusal(stage(R"("kind": "noise", "period": 1.5)")), "period: expected whole number");
  CHECK_HAS(refusal(stage(R"("kind": "markov")")), R"(markov: the key "table" is missing)");
  CHECK_HAS(refusal(stage(R"("kind": "noise", "warp": 1, "warp": 2)")),
            "stages[0].warp: this key is repeated");
  CHECK_HAS(refusal(R"("size": [1, 2, 3], )" + plain_caves), "size: needs 2 entries, not 3");
  CHECK_HAS(refusal(R"("layers": ["cave"], )" + plain_caves),
            R"(unknown layer "cave" (did you mean "caves"?))");
  CHECK_HAS(refusal(plain_caves + ",\n"), "line 1: remove the comma before the closing }");
  CHECK_HAS(refusal(plain_caves + "\n\n oops"), "line 3");
  CHECK_HAS(refusal(R"("name": )" + std::string(100'000, '[')),
            "nested deeper than the limit of 64");
}

TEST_CASE("a file of a newer format is refused by name") {
  const Scratch folder;
  folder.write("new.json", R"({"format": 3, "novelty": true})");
  CHECK_HAS(run(folder, "generate new.json").err,
            "new.json has format 3, but this seedmap reads up to format 2");
}

TEST_CASE("stages that read each other are refused with the cycle") {
  CHECK_HAS(refusal(R"("stages": [{"name": "a", "kind": "automaton", "where": {"b": "wall"}},
                                  {"name": "b", "kind": "automaton", "where": {"c": "wall"}},
                                  {"name": "c", "kind": "automaton", "where": {"b": "wall"}}])"),
            "world.json:3:80: c.where.b: the stages form a cycle: b reads c reads b");
}

TEST_CASE("two stages cannot share a name or a stream") {
  CHECK_HAS(refusal(R"("stages": [{"kind": "noise"}, {"kind": "noise"}])"),
            R"(two stages are called "noise")");
  CHECK_HAS(
      refusal(
          R"("stages": [{"kind": "noise", "stream": 2398646032}, {"name": "biomes", "kind": "noise"}])"),
      R"("noise" and "biomes" would share stream)");
}

TEST_CASE("the way a file is saved changes neither its map nor its digest") {
  const Scratch folder;
  const Recipe clean = folder.load(plain_caves);
  const Recipe saved =
      load_recipe({folder.write("saved.json",
                                "\xEF\xBB\xBF// Caves\r\n{\r\n\t\"stages\": [{\"steps\": 3.0, /* "
                                "twice */ \"kind\": \"automaton\",\r\n"
                                "\"name\": \"caves\"}], \"format\": 1}\r\n\r\n")});
  CHECK(same_map(clean, saved));
  CHECK(clean.digest == saved.digest);
  CHECK(same_map(clean, load(R"("Stages": [{"name": "caves", "KIND": "Automaton", "Steps": 3}])")));
  CHECK(clean.digest != load(replaced(plain_caves, "3", "4")).digest);
}

TEST_CASE("--set reaches top-level keys and a stage's keys at any depth") {
  CHECK(same_map(load(plain_caves, {"caves.steps=4"}), load(replaced(plain_caves, "3", "4"))));
  CHECK(same_map(load(plain_caves, {"caves.steps=null"}), load(replaced(plain_caves, "3", "5"))));
  CHECK(same_map(load(plain_caves, {"stages.0.rule=B3/S23"}),
                 load(replaced(plain_caves, "3}", R"(3, "rule": "B3/S23"})"))));
  const std::string chain =
      stage(R"("kind": "markov", "step": 2, "table": {"a": {"a": 1, "b": 1}, "b": {"a": 1}})");
  CHECK(same_map(load(chain, {"markov.table.b.b=7"}),
                 load(replaced(chain, R"({"a": 1})", R"({"a": 1, "b": 7})"))));

  const Recipe recipe = load(plain_caves, {"size=[5, 6]", "version=1.10", "name=my world"});
  CHECK(recipe.size == Size{5, 6});
  CHECK(recipe.version == "1.10");
  CHECK(recipe.name == "my world");

  CHECK_HAS(refusal(plain_caves, {"cave.steps=1"}),
            R"(--set cave.steps=1: no entry is called "cave" (did you mean "caves"?))");
  CHECK_HAS(refusal(plain_caves, {"caves.step=1"}), R"(did you mean "steps"?)");
  CHECK_HAS(refusal(plain_caves, {"caves.steps"}), "write KEY=VALUE");
}

TEST_CASE("the schema describes every key of every kind") {
  const Json schema = Json::parse(succeed(Scratch(), "schema"));
  const Json& branches = schema["properties"]["stages"]["items"]["allOf"];
  REQUIRE(branches.size() == stage_kinds().size());
  for (std::size_t i = 0; const StageKind& kind : stage_kinds()) {
    const Json& branch = branches[i++];
    CHECK(branch["if"]["properties"]["kind"]["const"] == kind.name);
    CHECK(branch["then"]["additionalProperties"] == false);
    for (const Field& field : kind.fields)
      CHECK(branch["then"]["properties"][field.name]["description"] == field.help);
  }
}

TEST_CASE("docs/reference.md is what `seedmap schema --markdown` prints") {
  CHECK(
      (read_file(project_dir() / "docs/reference.md") == succeed(Scratch(), "schema --markdown")));
}

TEST_CASE("each short form gives the map of its long one") {
  const ParameterFile file{project_dir() / "tests/format1/worlds/shorthands.json"};
  const Recipe brief = load_recipe(file);
  const Recipe spelled =
      load_recipe(file, {"plan.count=[7, 7]", R"(plan.locks=["brass"])", R"(plan.special=["shop"])",
                         R"(plan.slots=["items"])", "plan.rooms.cavern.shape=cavern",
                         "decor.density=0.02", "decor.zones.0.density=0.3"});
  const Rect window{0, 0, 60, 40};
  for (const int layer : {0, 1}) {
    CHECK(same_cells(generate(brief, 1, window).layers[layer].cells,
                     generate(spelled, 1, window).layers[layer].cells, window));
  }
  CHECK(brief.catalog.tile(1).tags == Names{"soft"});
}

TEST_CASE("without a layer of tiles, objects are exported on top of the last other layer") {
  const Recipe recipe = load(
      R"("stages": [{"kind": "noise"}, {"kind": "objects", "from": "dungeon"}, {"kind": "dungeon"}])");
  CHECK(recipe.exported == std::vector{2, 1});
}

TEST_CASE("--set reaches a stage with a dot in its name, and says when a stage's name is missing") {
  const std::string keys = R"("stages": [{"name": "cave.1", "kind": "automaton"}])";
  CHECK_HAS(refusal(keys, {"cave.1.fill=2"}), "--set cave.1.fill=2: cave.1.fill: 2 is not between");
  CHECK_HAS(refusal(keys, {"fill=0.5"}), "STAGE.fill");
}

TEST_CASE("a single backslash in a path gets advice") {
  for (const std::string path : {R"(art\land.tsx)", R"(art\trees.tsx)", R"(art\ui.tsx)"}) {
    CHECK_HAS(refusal(R"("stages": [{"kind": "wfc"}], "catalog": [{"file": ")" + path + "\"}]"),
              "write each backslash");
  }
}
