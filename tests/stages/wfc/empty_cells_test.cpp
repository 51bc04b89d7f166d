// What a followed layout's cells without a class are drawn as.
#include <doctest/doctest.h>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace empty_cells_test {

/// The stage "walls" follows "plan", which is one of these stages.
Recipe walls_for(const std::string& stages, const Names& overrides = {}) {
  const Scratch folder;
  for (const char* file : {"cave_walls.tsx", "cave_walls.png"})
    folder.write(file, read_file(project_dir() / "params/art" / file));
  return folder.load(R"("size": [40, 30], "catalog": [{"file": "cave_walls.tsx"}], "stages": [
    {"name": "walls", "kind": "wfc", "follow": "plan", "terrains": {"*": "open"}},)" +
                         stages + "]",
                     overrides);
}

TEST_CASE("in format 2, a floor or a maze is drawn as if it lay in solid wall") {
  const std::string by_hand = R"(, {"name": "solid", "kind": "classify", "rules": [
    {"class": "wall", "where": {"plan": ["wall", "none"]}}, {"class": "open"}]})";
  const Rect window{-3, -3, 46, 36};
  for (const std::string stages :
       {R"({"name": "plan", "kind": "dungeon"})", R"({"name": "plan", "kind": "maze", "width": 3})",
        R"({"kind": "automaton"}, {"name": "plan", "kind": "level", "from": "automaton"})",
        R"({"kind": "theme", "themes": ["a"]}, {"kind": "maze", "width": 3},
           {"name": "plan", "kind": "choose", "by": "theme", "layouts": {"a": "maze"}})"}) {
    CAPTURE(stages);
    const auto walls = [&](const Names& overrides) {
      const Recipe recipe = walls_for(stages + by_hand, Names{"walls.background=open"} + overrides);
      return std::move(generate(recipe, 1, window).layers[0].cells);
    };
    const Cells followed = walls({"format=2"});
    CHECK(same_cells(followed, walls({"format=2", "walls.follow=solid"}), window));
    CHECK(!same_cells(followed, walls({"format=1"}), window));
    CHECK(same_cells(walls({"format=1", "walls.incomplete=mend"}),
                     walls({"format=2", "walls.outside=background"}), window));
  }
}

TEST_CASE("cells without a class are warned of, with the cause, unless a background is named") {
  const std::string stages = R"({"name": "plan", "kind": "classify",
    "rules": [{"class": "wall", "where": "x < 9"}]})";
  const auto warnings = [&](const Names& overrides, Rect window = {0, 0, 40, 30}) {
    return join(generate(walls_for(stages, overrides), 1, window).shortfalls, "\n");
  };
  CHECK_HAS(warnings({}), R"(walls: some cells of "plan" have no class, since none of its rules )"
                          R"(holds there, so they are drawn as "wall")");
  CHECK_HAS(warnings({R"(plan.rules=[{"class": "wall"}])", "plan.where=y < 9"}),
            R"(since its "where" does not hold there)");
  CHECK(warnings({}, {0, 0, 1100, 1100}) == warnings({}));
  CHECK(warnings({}, {0, 0, 9, 30}).empty());
  CHECK(warnings({"walls.background=open"}).empty());
  CHECK(warnings({"walls.where=x < 9"}).empty());
  CHECK(warnings({R"(plan.rules=[{"class": "wall", "where": "x < 9"},
                                 {"class": "floor", "where": "x >= 9"}])"})
            .empty());
}

TEST_CASE("a class without a terrain is refused, unless \"*\" gives it one") {
  CHECK_THROWS_WITH(walls_for(R"({"name": "plan", "kind": "maze"})", {"walls.terrains={}"}),
                    doctest::Contains(R"("floor" matches no terrain)"));
}

}  // namespace empty_cells_test
