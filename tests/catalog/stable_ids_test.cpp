#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "seedmap/seedmap.hpp"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("in format 2 another colour in one stage's example moves no id of another stage") {
  const Scratch folder;
  folder.copy_case("other-stage-renumbered");
  const auto second_layer = [&](const std::string& options) {
    succeed(folder, "generate p.json --seed 1 --format json,csv " + options);
    return Json{read_json(folder / "out/map.json")["layers"][1],
                read_json(folder / "out/manifest.json")["layers"]["B"],
                folder.read("out/map.B.csv")};
  };
  CHECK(second_layer("") != second_layer("--set A.example=a2.png"));
  fs::copy(folder / "b.png", folder / "also-b.png");
  for (const std::string example : {"a2.png", "also-b.png"})
    CHECK(second_layer("--set format=2") ==
          second_layer("--set format=2 --set A.example=" + example));
}

TEST_CASE("in format 2 turning one stage's drawing moves no listed tile") {
  const Scratch folder;
  fs::copy(project_dir() / "tests/format1/worlds/art", folder / "art");
  const auto id_of_dot = [&](const std::string& ids, int symmetry) {
    const Recipe recipe = folder.load(fmt::format(
        R"("tile_ids": "{}", "catalog": [{{"file": "art/land.tsx"}}, {{"tiles": {{"dot": "#000"}}}}],
        "stages": [{{"kind": "wfc", "example": {{"file": "art/pond.tmx", "symmetry": {}}}}}])",
        ids, symmetry));
    std::set<std::uint32_t> distinct;
    for (int id = 1; id <= recipe.catalog.tile_count(); ++id)
      distinct.insert(recipe.catalog.public_id(static_cast<TileId>(id)));
    CHECK(std::ssize(distinct) == recipe.catalog.tile_count());
    return recipe.catalog.public_id(recipe.catalog.find("dot", {}));
  };
  CHECK(id_of_dot("packed", 1) != id_of_dot("packed", 8));
  CHECK(id_of_dot("stable", 1) == id_of_dot("stable", 8));
}

TEST_CASE("stable ids lead back to their tiles in map.json, the library and a save") {
  const Scratch folder;
  folder.copy_case("other-stage-renumbered");
  succeed(folder, "generate p.json --seed 1 --set format=2");
  Json map = read_json(folder / "out/map.json");
  const api::Source source((folder / "out").string());
  const std::vector<std::int32_t> cells = api::World(source).window({0, 0, 12, 4}).cells("B");
  CHECK(Json(cells) == map["layers"][1]["data"]);
  for (const Json& tile : map["tiles"])
    CHECK(source.tile(tile["id"]).name == tile["name"].get<std::string>());

  const int other = map["tiles"][0]["id"];
  map["layers"][1]["data"][0] = other;
  folder.write("edited.json", map.dump());
  CHECK(Json::parse(succeed(folder, "save out --edited edited.json -o -"))["edits"] ==
        Json{{"B", {{source.value_name("B", other), {{0, 0}}}}}});
}
