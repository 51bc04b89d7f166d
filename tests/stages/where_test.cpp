// Conditions, and the two stages that are little more than conditions: classify and paint.
#include <doctest/doctest.h>

#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const Rect masked_window{-70, -30, 300, 200};

Recipe sample_recipe(const std::string& name, const Names& overrides = {}) {
  return load_recipe({sample_world(name)}, overrides);
}

}  // namespace

TEST_CASE("classify gives the class of the first rule that holds") {
  const Recipe recipe = sample_recipe("classify", {R"(layers=["height", "wet", "rock", "land"])"});
  const Map map = generate(recipe, 1, masked_window);
  int wrong = 0;
  for_each_in(masked_window, [&](int x, int y) {
    const double height = map.layers[0].cells(x, y) / 65536.0;
    const double wet = map.layers[1].cells(x, y) / 65536.0;
    const char* expected = height < 0.45                     ? "water"
                           : height < 0.55 && wet >= 0.5     ? "swamp"
                           : name_at(map, 2, x, y) == "wall" ? "crag"
                                                             : "grass";
    wrong += name_at(map, 3, x, y) != expected;
  });
  CHECK(wrong == 0);
}

TEST_CASE("where empties the cells outside it and leaves those inside as they were") {
  const Recipe masked = sample_recipe("automaton");
  const Recipe whole = sample_recipe("automaton", {"life.where=null"});
  const Map map = generate(masked, 1, masked_window);
  const Map unmasked = generate(whole, 1, masked_window);
  int wrong = 0;
  for_each_in(masked_window, [&](int x, int y) {
    wrong += name_at(map, 1, x, y) !=
             (name_at(map, 0, x, y) == "floor" ? name_at(unmasked, 1, x, y) : "");
  });
  CHECK(wrong == 0);
}

TEST_CASE("where selects tiles by tag or name, and empty cells by none") {
  const std::string keys = R"(
    "catalog": [{"tiles": {"a": {"color": "#000", "tags": ["soft"]}, "b": "#111", "c": "#222"}}],
    "stages": [{"kind": "automaton"},
               {"kind": "paint", "from": "automaton", "tiles": {"floor": {"a": 1, "b": 1, "c": 1}}},
               {"kind": "classify", "rules": [{"class": "in", "where": {"paint": ["Soft", "colors/b", "none"]}}]}],
    "layers": ["paint", "classify"])";
  const Recipe recipe = load(keys);
  const Map map = generate(recipe, 1, masked_window);
  int wrong = 0;
  for_each_in(masked_window, [&](int x, int y) {
    wrong += (name_at(map, 1, x, y) == "in") == (name_at(map, 0, x, y) == "c");
  });
  CHECK(wrong == 0);
  CHECK_HAS(refusal(replaced(keys, "Soft", "sofa")),
            R"(unknown terrain, tag or tile "sofa" (did you mean "soft"?))");
  CHECK_HAS(refusal(keys, {R"(classify.rules.0.where.paint={"above": 0.5})"}), "not a field");
  CHECK_HAS(refusal(keys, {"paint.tiles.flor=a"}), R"(unknown class "flor")");
  CHECK_HAS(refusal(keys, {"paint.tiles.wall=colors/d"}), R"(unknown tile "colors/d")");
  CHECK_HAS(refusal(keys, {R"(paint.tiles.wall={"a": 0})"}), "the weights sum to zero");
  CHECK_HAS(refusal(keys, {"paint.tiles=null"}), R"(unknown tile "floor")");
}

TEST_CASE("paint draws each class's tiles by their weights") {
  const Recipe recipe = sample_recipe("paint", {R"(layers=["caves", "ground"])"});
  const Map map = generate(recipe, 1, masked_window);
  const std::vector<double> classes = shares(map.layers[0].cells);
  const std::vector<double> tiles = shares(map.layers[1].cells);
  CHECK(tiles[3] == classes[2]);
  CHECK(std::abs(tiles[1] / classes[1] - 0.75) < 0.01);
}
