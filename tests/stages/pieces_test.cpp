// Pieces of several cells: their tags, choosing them by tag, and woods in which they overlap.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "draw/render.h"
#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace pieces_test {

/// Each tile is one pixel, with its index as its red. Trees have a clear top left tile.
void write_sheet(const Scratch& folder) {
  Image sheet({8, 5});
  for (std::uint8_t index = 0; Rgba & pixel : sheet.pixels()) pixel = {index++, 0, 0, 255};
  sheet(3, 0) = {};
  folder.write("things.png", sheet);
}

const std::string things = R"("catalog": [{"file": "things.png", "tile": [1, 1], "tiles": {
  "house": {"index": 0, "footprint": [3, 3], "tags": "solid"},
  "oak": {"index": 3, "footprint": [3, 4], "tags": "tree"},
  "bush": {"index": 6, "footprint": [2, 2], "tags": "tree", "weight": 3},
  "rose": {"index": 32, "tags": "flower", "weight": 3}, "iris": {"index": 33, "tags": "flower"},
  "dead": {"index": 34, "tags": ["flower", "rose"], "weight": 0},
  "wild": {"index": 35, "tags": "rose"}}}], )";

std::string blocked_by(const std::string& name) {
  return R"("layers": ["collision", "houses"], "stages": [
    {"name": "houses", "kind": "scatter", "tiles": "house", "density": 0.02},
    {"name": "collision", "kind": "classify", "rules": [
      {"class": "blocked", "where": {"houses": ")" +
         name + R"("}}, {"class": "open"}]}])";
}

std::int64_t count_of(const Cells& cells, int value) {
  return std::ranges::count(cells.values(), value);
}

TEST_CASE("a piece's name and tags hold on all of its cells, or a warning says that they do not") {
  const Scratch folder;
  write_sheet(folder);
  const Rect window{-20, -20, 60, 60};
  for (const char* name : {"solid", "house", "things/house"}) {
    CAPTURE(name);
    const Recipe shared = folder.load(things + blocked_by(name), {"tags=shared"});
    const Map map = generate(shared, 1, window);
    CHECK(shared.warnings.empty());
    CHECK(count_of(map.layers[0].cells, 1) > 200);
    CHECK(count_of(map.layers[0].cells, 2) == count_of(map.layers[1].cells, 0));

    const Recipe own = folder.load(things + blocked_by(name));
    const Map old = generate(own, 1, window);
    CHECK(count_of(old.layers[0].cells, 1) == count_of(old.layers[1].cells, 1));
    CHECK_HAS(join(own.warnings, ""), R"("tags": "shared")");
  }
  folder.write("two.json", R"({"format": 2, )" + things + blocked_by("solid") + "}");
  succeed(folder, "generate two.json --seed 1 --size 4x4 --format json");
  CHECK(read_json(folder / "out/map.json")["tiles"][18]["tags"] == Json{"house", "solid"});
}

TEST_CASE("a piece that is one large picture has its tags on its whole footprint") {
  const Scratch folder;
  folder.write("small.png", Image({2, 2}, {1, 1, 1, 255}));
  folder.write("large.png", Image({6, 4}, {200, 0, 0, 255}));
  folder.write("set.tsx", R"(<tileset name="set"><tile id="0"><image source="small.png"/></tile>
    <tile id="1" type="solid"><image source="large.png"/><properties>
    <property name="name" value="house"/><property name="footprint" value="3x2"/>
    </properties></tile></tileset>)");
  const Recipe recipe =
      folder.load(R"("tags": "shared", "catalog": [{"file": "set.tsx"}], )" + blocked_by("solid"));
  const Map map = generate(recipe, 1, {-20, -20, 60, 60});
  const Image picture = render(map, 2, 1);
  int faults = 0;
  for_each_in({2, 0, 58, 59}, [&](int x, int y) {
    faults += (picture(2 * x, 2 * y) == Rgba{200, 0, 0, 255}) !=
              (name_at(map, 0, x - 20, y - 20) == "blocked");
  });
  CHECK(faults == 0);
  CHECK(count_of(map.layers[0].cells, 1) > 200);
}

TEST_CASE("the tiles with a tag share its weight by their own") {
  const Scratch folder;
  write_sheet(folder);
  const std::string painted = things + R"("tags": "shared", "stages": [
    {"name": "plan", "kind": "classify", "rules": [{"class": "flower"}]},
    {"name": "bed", "kind": "paint", "from": "plan"}])";
  const auto shares_with = [&](const Names& overrides) {
    const Recipe recipe = folder.load(painted, overrides);
    std::vector<double> found = shares(generate(recipe, 1, {0, 0, 200, 200}).layers[0].cells);
    found.resize(41);
    return found;
  };
  CHECK(std::abs(shares_with({})[33] - 0.75) < 0.01);
  const auto mixed = shares_with({R"(bed.tiles={"flower": {"flower": 1, "none": 1}})"});
  CHECK(std::abs(mixed[0] - 0.5) < 0.01);
  CHECK(std::abs(mixed[34] - 0.125) < 0.01);
  CHECK(mixed[35] == 0);
  CHECK(shares_with({R"(bed.tiles={"flower": "rose"})"})[33] == 1);
  CHECK(shares_with({R"(bed.tiles={"flower": "tag:rose"})"})[36] == 1);
  CHECK_HAS(folder.refusal(painted, {R"(bed.tiles={"flower": "tree"})"}), "only scatter");
  CHECK_HAS(folder.refusal(painted, {R"(bed.tiles={"flower": "flowr"})"}), "\"flower\"");
}

TEST_CASE("scatter places whole pieces by their tag") {
  const Scratch folder;
  write_sheet(folder);
  const auto cells_with = [&](const char* tiles) {
    const Recipe recipe = folder.load(
        things + R"("tags": "shared", "stages": [{"kind": "scatter", "tiles": )" + tiles + "}]");
    return std::move(generate(recipe, 1, {0, 0, 80, 80}).layers[0].cells);
  };
  // The tag's tiles come in the sheet's order, and a table's in that of their names.
  CHECK(same_cells(cells_with(R"("tree")"), cells_with(R"({"#3": 1, "#6": 3})"), {0, 0, 80, 80}));
}

TEST_CASE("pieces that overlap are whole, drawn from back to front, and cover a wood") {
  const Scratch folder;
  write_sheet(folder);
  const std::string wood = things + R"("layers": "wood", "stages": [
    {"name": "wood", "kind": "scatter", "tiles": "oak", "overlap": [1, 3], "density": 0.33}])";
  const Recipe recipe = folder.load(wood);
  const Rect window{-50, -50, 100, 100};
  const Map map = generate(recipe, 1, window);
  REQUIRE(map.layers.size() == 8);
  CHECK(count_of(map.layers[0].cells, 0) < window.area() / 50);

  // Each tree is painted whole where its bottom left tile lies.
  Grid<int> reds(window, -1);
  for_each_in(window, [&](int x, int y) {
    if (std::ranges::none_of(map.layers,
                             [&](const MapLayer& layer) { return layer.cells(x, y) == 28; }))
      return;
    for_each_in(window.overlap({x, y - 3, 3, 4}), [&](int u, int v) {
      if (u != x || v != y - 3) reds(u, v) = 3 + u - x + 8 * (v - y + 3);
    });
  });
  const Image picture = render(map, 1, 1);
  int faults = 0;
  for_each_in(window.padded(-4), [&](int x, int y) {
    const Rgba pixel = picture(x + 50, y + 50);
    faults += reds(x, y) != (pixel.alpha == 0 ? -1 : pixel.red);
  });
  CHECK(faults == 0);
  CHECK_HAS(folder.refusal(wood, {"wood.overlap=[2,3]"}), "12 pieces could share a cell");
  CHECK_HAS(folder.refusal(wood, {"wood.overlap=[0,0]"}), "\"overlap\"");
}

}  // namespace pieces_test
