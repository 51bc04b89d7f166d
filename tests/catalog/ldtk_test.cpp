// LDtk projects: their tilesets, their rules, and the levels that init grows from them.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "codecs/image_reader.h"
#include "draw/render.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace ldtk_test {
namespace {

fs::path own_art() { return project_dir() / "tests/format2/worlds/art"; }

Json own_project() { return read_json(own_art() / "ledges.ldtk"); }

void supply(const Scratch& folder, const Json& project) {
  folder.write("game.ldtk", project.dump());
  folder.write("ledges.png", read_file(own_art() / "ledges.png"));
}

Json project_with_rule(const std::string& keys) {
  Json project = own_project();
  project["defs"]["layers"][0]["autoRuleGroups"] = Json::parse(
      R"([{"uid": 3, "rules": [{"uid": 4, "size": 1, "pattern": [1], )" + keys + "}]}]");
  return project;
}

/// Rock at 1,1 and nowhere else.
constexpr const char* one_rock =
    R"("catalog": [{"file": "game.ldtk"}], "layers": "rules", "stages": [
    {"kind": "stamp", "pins": [{"at": [1, 1], "tile": "Ledges/0"}]},
    {"kind": "rules", "from": "stamp", "ldtk": {"file": "game.ldtk", "values": {"rock": "solid"}}}])";

Image picture_of(const Json& project) {
  const Scratch folder;
  supply(folder, project);
  const Recipe recipe = folder.load(one_rock);
  return render(generate(recipe, World(1), {0, 0, 4, 4}), 8, 1);
}

Image own_tile(int column, int row) {
  return decode_image(read_file(own_art() / "ledges.png"), "").crop({8 * column, 8 * row}, {8, 8});
}

}  // namespace

TEST_CASE("a tile that an LDtk rule shifts or fades is drawn where and as LDtk draws it") {
  Image expected({32, 32});
  Image faded = own_tile(1, 0);
  for (Rgba& pixel : faded.pixels()) pixel.alpha = 51;
  expected.paste(faded, {8 + 3, 8 - 5});
  const Image made = picture_of(project_with_rule(
      R"("tileRectsIds": [[1]], "tileXOffset": 3, "tileYOffset": -5, "alpha": 0.2)"));
  int faults = 0;
  for_each_in({0, 0, 32, 32}, [&](int x, int y) {
    faults += made(x, y).alpha != expected(x, y).alpha ||
              std::abs(made(x, y).red - expected(x, y).red) > 3;
  });
  CHECK(faults == 0);
}

TEST_CASE("a stamp hangs from its pivot, in the old form of a rule as in the new") {
  Image expected({32, 32});
  expected.paste(own_tile(7, 0), {8, 4});
  expected.paste(own_tile(7, 1), {8, 12});
  for (const std::string tiles : {R"("tileRectsIds": [[7, 15]])", R"("tileIds": [7, 15])"})
    CHECK(picture_of(project_with_rule(tiles + R"(, "tileMode": "Stamp", "pivotY": 0.5)")) ==
          expected);
}

TEST_CASE("init grows a level from an LDtk project, with the optional rules of its level") {
  const Scratch folder;
  Json project = own_project();
  SUBCASE("in one file") {}
  SUBCASE("with the level in a file of its own") {
    folder.write("game/Pools.ldtkl", project["levels"][0].dump());
    project["levels"][0] = {{"externalRelPath", "game/Pools.ldtkl"}, {"layerInstances", nullptr}};
  }
  supply(folder, project);
  CHECK_HAS(run(folder, "init --from game.ldtk").err, "a sketch of Pools");
  CHECK_HAS(folder.read("out/game.json"), R"("groups": ["Flowers"])");

  const Recipe recipe = load_recipe({folder / "out/game.json"});
  CHECK(recipe.warnings.empty());
  const Map map = generate(recipe, World(2), {1000, -1000, 64, 64});
  int rock = 0;
  for (const TileId tile : map.layers[1].cells.values())
    rock += tile != 0 && recipe.catalog.tile(tile).tags == Names{"solid"};
  CHECK(rock > 64 * 64 / 5);
  CHECK(rock < 64 * 64 * 4 / 5);
  succeed(folder, "generate out/game.json --seed 1 --size 8x8 -o map");
  succeed(folder, "verify map");
}

TEST_CASE("an optional group of rules is told from an earlier one of the same name") {
  const Scratch folder;
  Json project = own_project();
  Json& groups = project["defs"]["layers"][0]["autoRuleGroups"];
  const std::string own_name = "Flowers#" + groups[0]["uid"].dump();
  groups.insert(groups.begin(), Json{{"uid", 900}, {"name", "Flowers"}, {"isOptional", true}});
  supply(folder, project);
  succeed(folder, "init --from game.ldtk");
  CHECK_HAS(folder.read("out/game.json"), R"("groups": [")" + own_name + "\"]");
}

TEST_CASE("init takes a stock sketch for an LDtk project without levels") {
  const Scratch folder;
  Json project = own_project();
  project.erase("levels");
  supply(folder, project);
  CHECK_HAS(run(folder, "init --from game.ldtk").err, "a stock sketch");
  CHECK_HAS(folder.read("out/game.json"), R"({"class": "rock")");
}

TEST_CASE("an LDtk project that cannot be used is refused with the reason") {
  const Scratch folder;
  const auto problem = [&](const char* place, const Json& value) {
    Json project = own_project();
    project[Json::json_pointer(place)] = value;
    supply(folder, project);
    const Result result = run(folder, "init --from game.ldtk");
    CHECK(result.status == 2);
    return result.err;
  };
  CHECK_HAS(problem("/defs", nullptr), "is not an LDtk project");
  CHECK_HAS(problem("/defs/layers/0/autoRuleGroups", Json::array()),
            "has no auto-layer with rules");
  CHECK_HAS(problem("/defs/tilesets/0/relPath", "lost.png"), "cannot read lost.png");
  CHECK_HAS(problem("/defs/layers/0/autoRuleGroups/0/rules/0/size", 5),
            "pattern: expected 5 rows of 5");
  CHECK_HAS(problem("/defs/layers/0/gridSize", "8"), "gridSize: expected a whole number");
  const Json::json_pointer rules("/defs/layers/0/autoRuleGroups/0/rules");
  CHECK_HAS(problem(rules.to_string().c_str(), Json(4097, own_project()[rules][0])),
            "at most 4096 rules");
  CHECK_HAS(problem("/levels/0/layerInstances/0/__cWid", 3), "one number for each cell");
}

TEST_CASE("an LDtk tileset that would pass the limit on pixels is left out with a warning") {
  const Scratch folder;
  Json project = own_project();
  Json vast = project["defs"]["tilesets"][0];
  vast.update({{"uid", 9}, {"identifier", "Vast"}, {"pxWid", 8192}, {"pxHei", 8192}});
  project["defs"]["tilesets"].push_back(vast);
  supply(folder, project);
  const Recipe recipe =
      folder.load(R"("catalog": [{"file": "game.ldtk"}], "stages": [{"kind": "noise"}])");
  CHECK_HAS(join(recipe.warnings, "\n"), R"("Vast" is left out)");
}

TEST_CASE("the commands take the files of LDtk and Godot for tilesets") {
  for (const char* name : {"ledges.ldtk", "shore.tres"}) {
    const Scratch folder;
    const std::string file = "'" + (own_art() / name).string() + "'";
    succeed(folder, "catalog " + file);
    CHECK_HAS(run(folder, "generate " + file).err, "init --from");
  }
}

TEST_CASE("a stage says what it lacks of an LDtk project") {
  const Scratch folder;
  supply(folder, own_project());
  const std::string stages = R"("stages": [{"kind": "automaton"},
      {"kind": "rules", "from": "automaton", "ldtk": {"file": "game.ldtk"}}])";
  CHECK_HAS(folder.refusal(stages), R"(add {"file": "game.ldtk"} there)");
  CHECK_HAS(folder.load(R"("catalog": [{"file": "game.ldtk"}], )" + stages).warnings.at(0),
            "no class is called like a value of \"Ground\" (rock, water)");
  CHECK_HAS(folder.refusal(replaced(one_rock, "\"values\"", R"("groups": "Flower", "values")")),
            "did you mean \"Flowers\"");
}

}  // namespace ldtk_test
