// An area takes its highest value, unless it is too large.
#include <doctest/doctest.h>

#include "support/scratch.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("each area takes the highest value within it, and a large one keeps its own values") {
  // Walls at x = 0, 4, 9 and 15 part rooms of 3, 4 and 5 cells. The last room meets the first only
  // at a corner.
  const Recipe recipe =
      load(R"x("stages": [{"kind": "flood", "value": "(x + 20 * y) / 65536", "widest_area": 4,
    "where": "0 < x < 15 and x != 4 and x != 9 and 0 <= y < 2 or x == 0 and y == 2"}])x");
  const std::vector<std::uint16_t> upper_row = {0,  23, 23, 23, 0,  28, 28, 28,
                                                28, 0,  10, 11, 12, 13, 14, 0};
  CHECK(std::ranges::equal(generate(recipe, 1, {0, 0, 16, 1}).layers[0].cells.values(), upper_row));
  for (int x = 0; x < 16; ++x)
    CHECK(generate(recipe, 1, {x, 0, 1, 1}).layers[0].cells(x, 0) == upper_row[x]);
}

TEST_CASE("a flood without areas is refused") {
  CHECK_THROWS_WITH(load(R"("stages": [{"kind": "flood", "value": "x"}])"),
                    doctest::Contains("give a \"where\""));
}
