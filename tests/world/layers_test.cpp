#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("a stage's further layer is read and exported by its name, on every floor") {
  const std::string stages = R"("size": [60, 40], "stages": [
      {"name": "plan", "kind": "dungeon", "floors": {"2..": {"locks": ["brass"]}}},
      {"name": "things", "kind": "objects", "from": "plan"},
      {"name": "bare", "kind": "automaton", "where": {"Plan/Objects": "none"}}])";
  const Recipe recipe = load(stages, {"layers=plan/objects,things"});
  for (const int floor : {1, 2}) {
    const Map map = generate(recipe, World({1, 0, floor}), {0, 0, 60, 40});
    CHECK(map.layers[0].objects.size() > 5);
    CHECK((map.layers[0].objects == map.layers[1].objects));
  }
  CHECK(load(stages).exported.size() == 2);
  CHECK_HAS(refusal(replaced(stages, "Plan/Objects", "plan/object")),
            R"(did you mean "plan/objects")");
}

TEST_CASE("a stage keeps its name against another's further layer") {
  const Recipe recipe = load(
      R"("layers": "plan/objects", "stages": [{"name": "plan", "kind": "dungeon"}, {"name": "plan/objects", "kind": "noise"}])");
  CHECK(recipe.graph.stages[recipe.exported[0]].layer.type == LayerType::Field);
}

TEST_CASE("a pass is given the tick and the floor only if it declares them") {
  Recipe recipe = load(R"("stages": [{"kind": "noise"}])");
  Pass& pass = recipe.graph.nodes[0].pass;
  pass.compute = [](const Job& job) {
    job.out.fill(job.area,
                 static_cast<std::uint16_t>(job.tick.value_or(0) + job.floor.value_or(0)));
  };
  const auto seen = [&] {
    return generate(recipe, World({1, 20, 3}), {0, 0, 1, 1}).layers[0].cells(0, 0);
  };
  CHECK(seen() == 0);
  pass.reads_tick = true;
  CHECK(seen() == 20);
  pass.reads_floor = true;
  CHECK(seen() == 23);
}
