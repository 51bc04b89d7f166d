// Pattern rules that are written in the parameter file.
#include <doctest/doctest.h>

#include <set>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace rules_test {
namespace {

constexpr Rect window{-20, -20, 60, 60};

/// Layer 0 is the cave. Tile 0 of the sheet is opaque, and the others are not.
std::string keys_with(const std::string& rules, const std::string& more = "") {
  return fmt::format(
      R"("catalog": [{{"file": {}, "tile": [8, 8], "tiles": {{"rock": 0, "turf": 2, "edge": 3,
           "tuft": {{"index": 4, "tags": "plant"}}, "vine": {{"index": 6, "tags": "plant"}},
           "tree": {{"index": 7, "footprint": [1, 2]}}}}}}],
         "stages": [{{"name": "cave", "kind": "automaton", "steps": 1}}, {{"kind": "noise", "period": 8}},
           {{"kind": "rules", "from": "cave", "legend": {{"#": "wall", ".": {{"not": "wall"}}}},
             "rules": [{}]{}}}])",
      json_string((project_dir() / "tests/format2/worlds/art/ledges.png").string()), rules, more);
}

class Dressed {
 public:
  explicit Dressed(const std::string& rules, const std::string& more = "")
      : recipe_(load(keys_with(rules, more))),
        map_(generate(recipe_, World(3), window)),
        cave_(Generator(recipe_, World(3)).map_of({0}, window.padded(3))) {}

  bool is_wall(int x, int y) const { return name_at(cave_, 0, x, y) == "wall"; }
  std::size_t depth() const { return map_.layers.size(); }

  /// Lowest first.
  Names tiles(int x, int y) const {
    Names names;
    for (const MapLayer& layer : map_.layers) {
      if (layer.cells(x, y) != 0) names.push_back(recipe_.catalog.tile(layer.cells(x, y)).name);
    }
    return names;
  }

  /// The cells whose tiles are not `expected(x, y)`.
  template <class Expected>
  int faults(Expected expected) const {
    int count = 0;
    for_each_in(window, [&](int x, int y) { count += tiles(x, y) != expected(x, y); });
    return count;
  }

 private:
  Recipe recipe_;
  Map map_;
  Map cave_;
};

Names only_if(bool holds, const std::string& name) { return holds ? Names{name} : Names{}; }

}  // namespace

TEST_CASE("the first rule whose pattern fits gives a cell its tile") {
  const Dressed map(R"({"match": ". / # / ?", "tile": "turf"}, {"match": "##.", "tile": "none"},
                       {"match": ["#"], "tile": "rock"})");
  CHECK(map.depth() == 1);
  CHECK(map.faults([&](int x, int y) {
    if (map.is_wall(x, y) && !map.is_wall(x, y - 1)) return Names{"turf"};
    return only_if(map.is_wall(x, y) && (!map.is_wall(x - 1, y) || map.is_wall(x + 1, y)), "rock");
  }) == 0);
}

TEST_CASE("a rule's tile turns with its pattern, and rules that do not stop lie on later ones") {
  const Dressed map(R"({"match": ".#?", "tile": "edge", "symmetry": 8, "stop": false},
                       {"match": "#", "tile": "rock"})",
                    R"(, "depth": 5)");
  CHECK(map.faults([&](int x, int y) {
    if (!map.is_wall(x, y)) return Names{};
    // A quarter turn anticlockwise takes the left side to the bottom.
    return Names{"rock"} + only_if(!map.is_wall(x - 1, y), "edge") +
           only_if(!map.is_wall(x, y + 1), "edge 1") + only_if(!map.is_wall(x + 1, y), "edge 2") +
           only_if(!map.is_wall(x, y - 1), "edge 3");
  }) == 0);
}

TEST_CASE("a piece is placed whole, at its offset, on every so many columns") {
  const Dressed map(R"({"match": "?/./#", "tile": "tree", "offset": [0, -1], "every": [3, 1]})");
  const auto is_foot = [&](int x, int y) {
    return x % 3 == 0 && !map.is_wall(x, y) && map.is_wall(x, y + 1);
  };
  CHECK(map.faults([&](int x, int y) {
    return only_if(is_foot(x, y), "15") + only_if(is_foot(x, y + 1), "tree");
  }) == 0);
}

TEST_CASE("a rule's tag stands for its tiles, which cannot then be turned") {
  const Dressed map(R"({"match": "#", "tile": "plant"})");
  std::set<Names> seen;
  for_each_in(window, [&](int x, int y) { seen.insert(map.tiles(x, y)); });
  CHECK(seen == std::set<Names>{{}, {"tuft"}, {"vine"}});
  CHECK_THROWS_WITH(Dressed(R"({"match": "#..", "tile": "plant", "symmetry": 2})"),
                    doctest::Contains("\"plant\" is a tag"));
}

TEST_CASE("a full cell keeps its lowest and topmost tiles, and an opaque tile keeps none below") {
  const std::string lower =
      R"({"tile": "turf", "stop": false}, {"tile": "tuft", "stop": false}, {"tile": "vine"})";
  CHECK(Dressed(lower).tiles(0, 0) == Names{"vine", "tuft", "turf"});
  CHECK(Dressed(lower, R"(, "depth": 2)").tiles(0, 0) == Names{"vine", "turf"});
  CHECK(Dressed(lower, R"(, "depth": 1)").tiles(0, 0) == Names{"turf"});
  CHECK(Dressed(R"({"tile": "rock", "stop": false}, )" + lower).tiles(0, 0) == Names{"rock"});
}

TEST_CASE("chances and weights are kept, and another rule does not reroll them") {
  const std::string rule = R"({"tile": {"tuft": 3, "vine": 1}, "chance": 0.4})";
  const Dressed alone(rule);
  std::map<Names, double> shares;
  for_each_in(window, [&](int x, int y) {
    shares[alone.tiles(x, y)] += 1.0 / window.width / window.height;
  });
  CHECK(std::abs(shares[{"tuft"}] - 0.3) < 0.03);
  CHECK(std::abs(shares[{"vine"}] - 0.1) < 0.02);

  const Dressed second(R"({"match": "#", "tile": "rock"}, )" + rule);
  CHECK(second.faults([&](int x, int y) {
    return second.is_wall(x, y) ? Names{"rock"} : alone.tiles(x, y);
  }) == 0);
}

TEST_CASE("a rule's where limits it as a stage's where limits the stage") {
  const std::string where = R"(, "where": {"noise": {"above": 0.5}})";
  const Dressed by_rule(R"({"tile": "rock")" + where + "}");
  const Dressed by_stage(R"({"tile": "rock"})", where);
  CHECK(by_rule.faults([&](int x, int y) { return by_stage.tiles(x, y); }) == 0);
  CHECK(by_rule.faults([](int, int) { return Names{}; }) > 500);
}

TEST_CASE("a rule that cannot be used is refused with the reason") {
  const auto problem = [](const std::string& rules) { return refusal(keys_with(rules)); };
  CHECK_HAS(problem(R"({"match": "./#", "tile": "rock"})"), "1 x 2 cells have no middle one");
  CHECK_HAS(problem(R"({"match": "./###/.", "tile": "rock"})"), "rows differ in length");
  CHECK_HAS(problem(R"({"match": "#x#", "tile": "rock"})"),
            "a symbol in place 2 that is not in the");
  CHECK_HAS(problem(R"({"tile": "rok", "symmetry": 2})"), "did you mean \"rock\"");
  CHECK_HAS(problem(R"({"tile": "rock", "symmetry": 3})"), "choose 1, 2, 4 or 8");
  CHECK_HAS(problem(R"({"tile": {"rock": 0}})"), "the weights sum to zero");
  CHECK_HAS(problem(R"({"tile": "rock"}, {"tile": "turf"})"), "can never apply");
  const std::string sound = keys_with(R"({"tile": "rock"})");
  CHECK_HAS(refusal(replaced(sound, R"("#": "wall")", R"("?": "wall")")), "one ASCII character");
  CHECK_HAS(refusal(replaced(sound, R"("from": "cave")", R"("from": "noise")")),
            "cannot match a field");
  CHECK_HAS(refusal(R"("stages": [{"kind": "automaton"}, {"kind": "rules", "from": "automaton"}])"),
            "give either");
}

}  // namespace rules_test
