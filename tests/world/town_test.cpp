// The `town` preset, walked as a player would.
#include <doctest/doctest.h>

#include <set>

#include "algorithms/boxes/islands.h"
#include "support/geography.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("a town ends, has its quarters, and leads by a free way to each house and out of town") {
  const Recipe recipe =
      load_recipe(ParameterFile::preset("town"), {"layers=use,paving,houses,plan"});
  for (Seed seed = 1; seed <= (is_sanitized ? 1 : 10); ++seed) {
    INFO("seed ", seed);
    const Map map = generate(recipe, seed, {0, -16, 128, 128});
    const Rect inner = map.window.padded(-1);
    const auto is_set = [&](int layer, Cell cell) {
      return map.layers[layer].cells(cell.x, cell.y) != 0;
    };
    std::set<std::string> uses;
    Grid<bool> is_free(map.window);
    int town_on_border = 0;
    for_each_in(map.window, [&](int x, int y) {
      uses.insert(name_at(map, 0, x, y));
      town_on_border += is_set(0, {x, y}) && !inner.contains({x, y});
      is_free(x, y) = is_set(1, {x, y}) && !is_set(2, {x, y});
    });
    CHECK(town_on_border == 0);
    for (const char* use : {"market", "old", "farms"}) CHECK(uses.contains(use));
    CHECK((uses.contains("villas") || uses.contains("shops")));

    const std::vector<Island> networks = islands_of(std::move(is_free));
    const Island& streets = *std::ranges::max_element(
        networks, {}, [](const Island& each) { return each.cells.size(); });
    const std::set<Cell> reached(streets.cells.begin(), streets.cells.end());
    CHECK(streets.box.overlap(inner) != streets.box);
    int houses = 0;
    int cut_off = 0;
    for_each_in(map.window.padded(-4), [&](int x, int y) {
      const std::string plot = name_at(map, 3, x, y);
      if (!is_set(2, {x, y}) || !find_name({"small", "wide", "tall", "grand"}, plot)) return;
      if (name_at(map, 0, x, y) == "market" || name_at(map, 0, x, y) == "square") return;
      ++houses;
      cut_off += !reached.contains({x, y + (plot == "small" || plot == "wide" ? 2 : 3)});
    });
    CHECK(houses > 20);
    CHECK(cut_off == 0);
    for (const auto& blocks : map.blocks) CHECK(blocks.failed == 0);
  }
}
