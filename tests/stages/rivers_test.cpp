// Rivers run downhill, never narrow, and end in water.
#include <doctest/doctest.h>

#include "algorithms/drainage/drainage.h"
#include "algorithms/noise/lattice_noise.h"
#include "support/geography.h"
#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("no river ends dry in 200 windows, whatever the height is made of") {
  const std::string rivers =
      R"({"name": "water", "kind": "rivers", "from": "height", "sea": 0.42, "step": 6, "source": 4, "length": 16}])";
  const Names heights = {
      R"({"name": "height", "kind": "noise", "period": 200, "octaves": 7, "warp": 20})",
      R"x({"name": "a", "kind": "noise", "period": 150, "octaves": 7, "gain": 0.6},
                             {"name": "height", "kind": "field", "value": "(a + at(a, 2, 3)) / 2"})x"};
  for (const std::string& height : heights) {
    const Recipe recipe = load(R"("stages": [)" + height + ", " + rivers);
    Generator generator(recipe, 8);
    Walk walk;
    for (const Rect window : windows_to_walk(is_sanitized ? 8 : 200, 120))
      walk_rivers(generator.map(window), "water", walk);
    CHECK(walk.seen > (is_sanitized ? 8 : 500));
    CHECK(abridged(walk.faults) == "");
  }
}

TEST_CASE(
    "water runs down to the sea or a full hollow, and its flow is as a walk from each node counts "
    "it") {
  const drainage::Land land{.sea = 27'000, .deepest = 2000, .seed = 1};
  constexpr int reach = 12;
  const Rect area{-20, -20, 40, 40};
  const Rect wide = area.padded(2 * reach);
  Cells heights(wide.padded(reach + 1 + drainage::level_reach));
  fill_noise({.period = 30, .octaves = 4}, 3, heights.rect(), heights);
  const Cells levels = drainage::water_levels(land, heights, wide.padded(reach + 1));
  const Grid<drainage::Flow> flows = drainage::flows(land, levels, wide, reach);

  Grid<int> catchments(wide, 0);
  Grid<int> lengths(wide, 0);
  int faults = 0;
  for_each_in(area.padded(reach), [&](int x, int y) {
    Cell node{x, y};
    for (int length = 1; length <= reach; ++length) {
      ++catchments(node.x, node.y);
      lengths(node.x, node.y) = std::max(lengths(node.x, node.y), length);
      const int height = heights(node.x, node.y);
      const int level = levels(node.x, node.y);
      const int way = flows(node.x, node.y).way;
      if (way == drainage::no_way) {
        faults += height >= land.sea && level != height + land.deepest;
        break;
      }
      node = {node.x + drainage::ways[way].x, node.y + drainage::ways[way].y};
      faults += level < height || levels(node.x, node.y) >= level;
    }
  });
  for_each_in(area, [&](int x, int y) {
    faults += flows(x, y).catchment != std::min(reach, catchments(x, y)) ||
              flows(x, y).length != lengths(x, y);
  });
  CHECK(faults == 0);
  CHECK(std::ranges::max(lengths.values()) == reach);
}

TEST_CASE("on a slope, rivers are wider near the sea than near the ridge") {
  const Recipe recipe = load(R"x("stages": [{"name": "bumps", "kind": "noise", "period": 40},
    {"name": "height", "kind": "field", "value": "0.7 - abs(x) / 800 + bumps / 10"},
    {"name": "water", "kind": "rivers", "from": "height", "sea": 0.3, "step": 8, "source": 4, "length": 36, "width": [1, 6]}],
    "layers": ["water"])x");
  const Map map = generate(recipe, 1, {0, 0, 420, 1500});
  const auto mean_width = [&](int x) {
    double cells = 0;
    double rivers = 0;
    for (int y = 1; y < map.window.height; ++y) {
      cells += name_at(map, 0, x, y) == "river";
      rivers += name_at(map, 0, x, y) == "river" && name_at(map, 0, x, y - 1) != "river";
    }
    return cells / rivers;
  };
  CHECK(mean_width(310) > 1.5 * mean_width(130));
  CHECK(name_at(map, 0, 419, 700) == "sea");
}

TEST_CASE("a river winds even down a straight valley") {
  const Recipe recipe = load(R"x("stages": [
    {"name": "height", "kind": "field", "value": "0.5 - x / 4000 + abs(y) / 200"},
    {"name": "water", "kind": "rivers", "from": "height", "sea": 0.3, "step": 10, "width": [1, 1]}],
    "layers": ["water"])x");
  for (Seed seed = 1; seed <= 4; ++seed) {
    const Map map = generate(recipe, seed, {0, -8, 700, 17});
    int longest = 0;
    int run = 0;
    for_each_in(map.window, [&](int x, int y) {
      run = name_at(map, 0, x, y) == "river" ? run + 1 : 0;
      longest = std::max(longest, run);
    });
    CHECK(longest > 0);
    CHECK(longest <= 20);
  }
}
