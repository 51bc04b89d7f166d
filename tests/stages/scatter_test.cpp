#include <doctest/doctest.h>

#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string flowers = R"(
  "catalog": [{"tiles": {"daisy": "#fff", "poppy": "#f00"}}],
  "stages": [{"name": "land", "kind": "automaton", "steps": 1},
             {"name": "decor", "kind": "scatter", "where": {"land": "floor"}, "tiles": {"daisy": 3, "poppy": 1}}],
  "layers": ["land", "decor"])";

}  // namespace

TEST_CASE(
    "the density is the share of allowed cells with an anchor, and anchors keep their spacing") {
  const Rect window{-300, -300, 600, 600};
  for (const auto& [spacing, density] : {std::pair(0, 0.9), {1, 0.2}, {2, 0.05}, {5, 0.01}}) {
    const int reach = spacing;
    const Recipe recipe = load(flowers, {fmt::format("decor.spacing={}", spacing),
                                         fmt::format("decor.density={}", density)});
    const Map map = generate(recipe, 5, window);
    const Cells& decor = map.layers[1].cells;
    const std::vector<double> tiles = shares(decor);
    CHECK(std::abs((1 - tiles[0]) / shares(map.layers[0].cells)[1] / density - 1) < 0.04);
    CHECK(std::abs(tiles[1] / (1 - tiles[0]) - 0.75) < 0.03);

    int faults = 0;
    for_each_in(window.padded(-reach), [&](int x, int y) {
      if (decor(x, y) == 0) return;
      faults += name_at(map, 0, x, y) != "floor";
      for_each_in(Rect{0, 0, 1, 1}.padded(reach), [&](int u, int v) {
        faults += (u != 0 || v != 0) && u * u + v * v <= reach * reach && decor(x + u, y + v) != 0;
      });
    });
    CHECK(faults == 0);
  }
}

TEST_CASE("a piece of several cells is whole, and stands on allowed ground with all of them") {
  const Scratch folder;
  folder.write("sheet.png", Image({4, 3}, {1, 2, 3, 255}));
  const Recipe recipe = folder.load(
      flowers,
      {R"(catalog.0={"file": "sheet.png", "tile": [1, 1], "tiles": {"daisy": 0, "poppy": {"index": 1, "footprint": [2, 3]}}})",
       "decor.density=0.06", "land.steps=4"});
  const Map map = generate(recipe, 5, {-300, -300, 600, 600});
  const Cells& decor = map.layers[1].cells;
  int trees = 0;
  int faults = 0;
  for_each_in(map.window.padded(-3), [&](int x, int y) {
    if (decor(x, y) < 2) return;
    const Cell anchor{x - (decor(x, y) - 2) % 4, y - (decor(x, y) - 2) / 4};
    trees += anchor == Cell{x, y};
    for_each_in({0, 0, 2, 3}, [&](int u, int v) {
      faults += decor(anchor.x + u, anchor.y + v) != 2 + 4 * v + u ||
                name_at(map, 0, anchor.x + u, anchor.y + v) != "floor";
    });
  });
  CHECK(trees > 1000);
  CHECK(faults == 0);
}

TEST_CASE("each zone has its own tiles and density") {
  const Recipe recipe = load(
      flowers, {"decor.where=null", "decor.spacing=1", "decor.tiles=daisy", "decor.density=0.15",
                R"(decor.zones=[{"where": {"land": "wall"}, "tiles": "poppy", "density": 0.05}])"});
  const Map map = generate(recipe, 5, {0, 0, 500, 500});
  const std::vector<double> land = shares(map.layers[0].cells);
  const std::vector<double> tiles = shares(map.layers[1].cells);
  CHECK(std::abs(tiles[1] / land[1] - 0.15) < 0.005);
  CHECK(std::abs(tiles[2] / land[2] - 0.05) < 0.005);
}

TEST_CASE("a density that the spacing cannot reach is refused with the highest that it can") {
  CHECK_HAS(refusal(flowers, {"decor.spacing=2", "decor.density=0.08"}), "at most 0.076923");
}
