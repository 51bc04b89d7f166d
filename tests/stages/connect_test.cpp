#include <doctest/doctest.h>

#include "support/program.h"
#include "support/walker.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string caves = R"("layers": ["plan", "hollows"], "stages": [
  {"name": "hollows", "kind": "automaton", "fill": 0.55},
  {"name": "plan", "kind": "connect", "from": "hollows"}])";

/// Checks every rectangle of whole chunks within the 3 x 3 from `first` on.
void check_connected(const Recipe& recipe, Seed seed, Block first) {
  const int side = recipe.chunk_side;
  const Map map = generate(recipe, seed, {first.x * side, first.y * side, 3 * side, 3 * side});
  for_each_in({0, 0, 3, 3}, [&](int left, int top) {
    for_each_in({1, 1, 3 - left, 3 - top}, [&](int across, int down) {
      const Rect area{(first.x + left) * side, (first.y + top) * side, across * side, down * side};
      INFO("seed ", seed, ", ", area.width, " x ", area.height, " at ", area.x, ",", area.y);
      REQUIRE(count_spaces(map, area) == 1);
    });
  });
}

}  // namespace

TEST_CASE("any rectangle of whole chunks of the caves preset is one space, near and far") {
  const Recipe recipe = load_recipe(ParameterFile::preset("caves"), {"layers=plan"});
  const int far = world_limit / recipe.chunk_side;
  for (Seed seed = 0; seed < 30; ++seed) {
    for (const Block first : {Block{-1, -2}, {-700, 41}, {far - 3, -far}})
      check_connected(recipe, seed, first);
  }
  const Map large = generate(recipe, 1, {-320, -160, 640, 480});
  CHECK(count_spaces(large, large.window) == 1);
}

TEST_CASE("the same caves fall apart without connect") {
  const Recipe recipe = load_recipe(ParameterFile::preset("caves"), {"layers=hollows"});
  const Map map = generate(recipe, 1, {-64, -64, 128, 128});
  CHECK(count_spaces(map, map.window) > 10);
}

TEST_CASE("chunks of any size are one space, from solid rock to an empty hall") {
  Stream stream(1);
  for (const int chunk : {1, 2, 3, 4, 5, 7, 13, 33}) {
    for (const double fill : {0.0, 0.4, 0.55, 0.7, 1.0}) {
      for (const int steps : {0, 4}) {
        const Names settings = {fmt::format("chunk={}", chunk),
                                fmt::format("hollows.fill={}", fill),
                                fmt::format("hollows.steps={}", steps),
                                fmt::format("plan.width={}", 1 + stream.below(8)),
                                fmt::format("plan.pocket={}", 16 * stream.below(5))};
        INFO(join(settings, " "));
        const Recipe recipe = load(caves, settings);
        for (Seed seed = 0; seed < 3; ++seed) check_connected(recipe, seed, {-2, -1});
      }
    }
  }
}

TEST_CASE("connect changes little, and fills nothing if no pocket is small enough") {
  for (const int pocket : {0, 20}) {
    const Recipe recipe = load(caves, {"hollows.fill=0.5", fmt::format("plan.pocket={}", pocket)});
    const Map map = generate(recipe, 1, {-128, -128, 256, 256});
    std::map<std::string, int> changed_to;
    for_each_in(map.window, [&](int x, int y) {
      if (map.layers[0].cells(x, y) != map.layers[1].cells(x, y))
        ++changed_to[name_at(map, 0, x, y)];
    });
    CHECK((changed_to["wall"] > 0) == (pocket > 0));
    CHECK(changed_to["floor"] > 0);
    CHECK(changed_to["floor"] + changed_to["wall"] < map.window.area() / 8);
  }
}

TEST_CASE("connect refuses an unknown class, and a layer with nothing to dig through") {
  CHECK_HAS(refusal(caves, {"plan.open=flor"}), "plan.open: unknown class \"flor\"");
  CHECK_HAS(refusal(caves, {R"(plan.open=["floor", "wall"])"}), "plan.open: every class");
}
