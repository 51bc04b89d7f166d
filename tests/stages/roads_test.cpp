// Roads join their sites, keep off what they should, and bridge water.
#include <doctest/doctest.h>

#include "algorithms/paths/route.h"
#include "core/sides.h"
#include "support/geography.h"
#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// Sites at 0,0 and at each of `others`, with these further keys for the roads.
Recipe with_roads(const std::string& others, const std::string& keys) {
  return load(fmt::format(R"x("stages": [
    {{"name": "places", "kind": "sites", "count": {}, "area": [0, -60, 201, 121], "where": "x == 0 and y == 0 or {}"}},
    {{"name": "roads", "kind": "roads", "between": "places"{}}}], "layers": ["roads", "places"])x",
                          1 + std::ranges::count(others, 'x'), others, keys));
}

int paved_in(const Map& map, Rect area, const std::string& name = "road") {
  int count = 0;
  for_each_in(area, [&](int x, int y) { count += name_at(map, 0, x, y) == name; });
  return count;
}

constexpr Rect road_window{-100, -150, 400, 300};

}  // namespace

TEST_CASE("no road leads nowhere or lies in water in 200 windows") {
  const Recipe recipe = load_recipe({sample_world("roads")}, {"layers=roads,water,villages"});
  Generator generator(recipe, 3);
  Walk walk;
  int bridges = 0;
  for (const Rect window : windows_to_walk(is_sanitized ? 8 : 200, 64)) {
    const Map map = generator.map(window);
    walk_roads(map, "roads", "water", {"villages"}, 5, walk);
    bridges += paved_in(map, window, "bridge");
  }
  CHECK(walk.seen > (is_sanitized ? 100 : 10'000));
  CHECK(bridges > (is_sanitized ? 0 : 100));
  CHECK(abridged(walk.faults) == "");
}

TEST_CASE("a road goes round what is costly or forbidden") {
  const std::string end = "x == 200 and y == 0";
  const Rect hill{85, -15, 30, 30};
  CHECK(paved_in(generate(with_roads(end, R"(, "winding": 0)"), 1, road_window), hill) == 30);
  for (const char* keys : {R"x(, "cost": "1 + 20 * (radius(100, 0) < 30)")x",
                           R"x(, "where": "radius(100, 0) >= 30")x"}) {
    const Recipe recipe = with_roads(end, keys);
    const Map map = generate(recipe, 1, road_window);
    CHECK(paved_in(map, hill) == 0);
    CHECK(paved_in(map, road_window) > 250);
  }
}

TEST_CASE("a road crosses where the water is narrow, and not at all where it is too wide") {
  const std::string end = "x == 200 and y == 0";
  const Recipe narrows = with_roads(end, R"x(, "water": "abs(x - 100) < 2 + abs(y - 30) / 4")x");
  const Map map = generate(narrows, 1, road_window);
  CHECK(paved_in(map, road_window, "bridge") == paved_in(map, {90, 20, 20, 20}, "bridge"));
  CHECK(paved_in(map, road_window, "bridge") >= 3);
  const Recipe strait = with_roads(end, R"x(, "water": "abs(x - 100) < 6")x");
  CHECK(paved_in(generate(strait, 1, road_window), road_window) == 0);
}

TEST_CASE("two roads that leave a site for one pass set out on one way") {
  const Recipe fork = load(R"x("stages": [
    {"name": "places", "kind": "sites", "count": 3, "area": [0, -100, 201, 201], "where": "x == 0 and y == 0 or x == 120 and y == -90 or x == 130 and y == 90"},
    {"name": "roads", "kind": "roads", "between": "places", "where": "abs(x - 60) > 8 or abs(y) < 12"}], "layers": ["roads"])x");
  for (Seed seed = 1; seed <= 4; ++seed) {
    const Map map = generate(fork, seed, road_window);
    CHECK(name_at(map, 0, 120, -90) == "road");
    CHECK(name_at(map, 0, 130, 90) == "road");
    int crossings = 0;
    for (int y = -100; y < 100; ++y)
      crossings += name_at(map, 0, 20, y) == "road" && name_at(map, 0, 20, y - 1) != "road";
    CHECK(crossings == 1);
  }
}

TEST_CASE("a site that no road can reach is warned of") {
  const Recipe recipe = with_roads("x == 200 and y == 0", R"(, "water": "x > 190")");
  CHECK(generate(recipe, 1, square_around({200, 0}, 8)).shortfalls ==
        Names{"roads: no road can reach the places at 200,0, which lies in water"});
}

TEST_CASE("a site of a count that gets no road is warned of, with the cause") {
  const auto warnings_for = [](const std::string& keys) {
    return join(
        generate(with_roads("x == 200 and y == 0", keys), 1, square_around({}, 8)).shortfalls,
        "\n");
  };
  CHECK_HAS(warnings_for(R"(, "water": "10 < radius(0, 0) < 30")"),
            "the places at 0,0 has no road, since water");
  CHECK_HAS(warnings_for(R"(, "longest_road": 150)"), "no other site lies within 150 cells");
  CHECK(warnings_for(R"(, "water": "10 < radius(0, 0) < 14")") == "");
}

TEST_CASE("a single start joins the roads between close villages") {
  const Recipe recipe = load(R"("stages": [{"name": "villages", "kind": "sites", "spacing": 48},
    {"name": "start", "kind": "sites", "count": 1, "near": [0, 0]},
    {"name": "roads", "kind": "roads", "between": ["villages", "start"]}], "layers": ["roads"])");
  CHECK(name_at(generate(recipe, 1, square_around({}, 8)), 0, 0, 0) == "road");
}

TEST_CASE("a route is found just where a flood fill finds one") {
  Stream stream(2);
  int found = 0;
  for (int trial = 0; trial < 100; ++trial) {
    Cells ground(Rect{0, 0, 14, 14}.padded(2), 0);
    for_each_in({0, 0, 14, 14}, [&](int x, int y) {
      ground(x, y) = static_cast<std::uint16_t>(stream.below(3) == 0 ? 0 : 1 + stream.below(99));
    });
    ground(0, 0) = ground(13, 13) = 1;
    Grid<bool> is_reached(ground.rect(), false);
    for (std::vector<Cell> open = {{0, 0}}; !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      if (ground(cell.x, cell.y) == 0 || std::exchange(is_reached(cell.x, cell.y), true)) continue;
      for (const Side side : all_sides) open.push_back(neighbour_of(cell, side));
    }
    const std::vector<Cell> way = cheapest_route(ground, {0, 0}, {13, 13}, 3);
    CHECK(way.empty() != is_reached(13, 13));
    found += !way.empty();
    for (std::size_t i = 1; i < way.size(); ++i)
      CHECK((squared_distance(way[i - 1], way[i]) == 1 && ground(way[i].x, way[i].y) != 0));
  }
  CHECK(found > 10);
}

TEST_CASE("a set of edges or of corners draws the roads, and nothing between them") {
  for (const char* layout : {"edges", "corners"}) {
    const Scratch folder;
    folder.write(
        "w.json",
        fmt::format(R"({{"format": 2,
      "catalog": [{{"file": {}, "tile": [32, 32], "spacing": 1, "autotiles": [{{"layout": "{}", "at": 0, "inside": "road"}}]}}],
      "stages": [{{"name": "places", "kind": "sites", "spacing": 24}}, {{"name": "roads", "kind": "roads", "between": "places"}},
        {{"name": "paving", "kind": "wfc", "follow": "roads", "terrains": {{"bridge": "road"}}}}], "layers": ["roads", "paving"]}})",
                    json_string((project_dir() / "samples/layouts" / layout).string() + ".png"),
                    layout));
    const Recipe recipe = load_recipe({folder / "w.json"});
    const Map map = generate(recipe, 1, {0, 0, 90, 90});
    const std::vector<double> tiles = shares(map.layers[1].cells);
    const auto between = std::ranges::max_element(tiles) - tiles.begin();
    int faults = 0;
    for_each_in(map.window.padded(-1), [&](int x, int y) {
      const bool is_drawn = map.layers[1].cells(x, y) != between;
      faults +=
          is_drawn ? paved_in(map, square_around({x, y}, 1)) == 0 : name_at(map, 0, x, y) == "road";
    });
    CHECK(paved_in(map, map.window) > 200);
    CHECK_MESSAGE(faults == 0, layout);
  }
}

TEST_CASE(
    "roads that know nothing of the water are warned of, and both lie on the land by default") {
  const std::string keys =
      R"("stages": [{"name": "height", "kind": "noise"}, {"name": "land", "kind": "classify", "rules": [{"class": "grass"}]},
    {"name": "water", "kind": "rivers", "from": "height"}, {"name": "places", "kind": "sites", "spacing": 40, "where": "not water"},
    {"name": "roads", "kind": "roads", "between": "places"}])";
  const Recipe recipe = load(keys);
  CHECK_HAS(join(recipe.warnings, "\n"),
            R"("roads" may run into "water"; to keep it clear, give it "water": "water")");
  CHECK(recipe.exported == std::vector{1, 2, 4, 3});
  CHECK(load(keys, {"roads.water=water"}).warnings.empty());
}
