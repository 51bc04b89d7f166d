#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "algorithms/wfc/endless/filler.h"
#include "algorithms/wfc/solver/lookups.h"
#include "algorithms/wfc/solver/pick_table.h"
#include "support/labelled_tiles.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string free_stage = R"(, "stages": [{"kind": "wfc"}])";

/// Empty cells count as `outside`.
int mismatched_edges(const Map& map, std::size_t layer, const std::string& outside = "????") {
  const auto at = [&](int x, int y) {
    return map.layers[layer].cells(x, y) ? name_at(map, layer, x, y) : outside;
  };
  int count = 0;
  for_each_in(map.window.padded(-1), [&](int x, int y) {
    count += at(x, y)[1] != at(x + 1, y)[3] || at(x, y)[2] != at(x, y + 1)[0];
  });
  return count;
}

int mismatched_corners(const Map& map) {
  const auto at = [&](int x, int y) { return name_at(map, 1, x, y); };
  int count = 0;
  for_each_in(map.window.padded(-1), [&](int x, int y) {
    const char corner = at(x, y)[0];
    count +=
        at(x - 1, y)[1] != corner || at(x - 1, y - 1)[2] != corner || at(x, y - 1)[3] != corner;
  });
  return count;
}

std::string following(const std::set<std::string>& tiles, const std::string& classes) {
  Json table;
  for (const char from : classes) {
    for (const char to : classes) table[std::string(1, from)][std::string(1, to)] = 1;
  }
  return labelled_set(tiles, "corners") +
         R"(, "layers": ["markov", "wfc"], "stages": [{"kind": "wfc", "follow": "markov"},
         {"kind": "markov", "step": 12, "table": )" +
         table.dump() + "}]";
}

std::size_t distinct(const Cells& cells) {
  return std::set(cells.values().begin(), cells.values().end()).size();
}

}  // namespace

TEST_CASE("every neighbour fits, for sets of any size up to the limit") {
  for (const auto& [count, labels] : {std::pair(12, 2),
                                      {32, 3},
                                      {40, 3},
                                      {64, 3},
                                      {120, 4},
                                      {200, 4},
                                      {500, 5},
                                      {1000, 6},
                                      {2000, 7},
                                      {4096, 9}}) {
    const int tiles = count;
    CAPTURE(tiles);
    const Recipe recipe =
        load(labelled_set(random_tiles(count, labels)) + free_stage, {"wfc.background=aaaa"});
    const Map map = generate(recipe, 1, {-40, -40, 90, 90});
    CHECK(mismatched_edges(map, 0) == 0);
    CHECK(map.blocks[0].failed == 0);
    CHECK(distinct(map.layers[0].cells) > 0.7 * count);
  }
  CHECK_HAS(refusal(labelled_set(random_tiles(4097, 9)) + free_stage), "past the limit of 4096");
}

TEST_CASE("a block that has no solution keeps what was there") {
  const Recipe recipe = load(labelled_set({"aaaa", "bbbb"}) + free_stage);
  const Tileset& tileset = recipe.catalog.tilesets()[0];
  const wfc::Filler filler{std::make_shared<wfc::Rules>(tileset.rules[0]), {8, 1}};
  const Rect patch{0, 0, 10, 10};
  Cells earlier(patch.padded(1), 0);
  earlier.fill({5, -1, 6, 12}, 1);
  Cells out(patch, 9);
  CHECK_FALSE(filler.fill(patch, 1, {earlier}, out));
  CHECK(same_cells(out, earlier, patch));
}

TEST_CASE("the tables and the walk give the same supports and picks") {
  const Recipe recipe = load(labelled_set(random_tiles(120, 4)) + free_stage);
  const Tileset& tileset = recipe.catalog.tilesets()[0];
  const wfc::Model model(tileset.rules[0]);
  const wfc::ByteLookup<16> tables(model);
  const wfc::WalkLookup<2> walk(model);
  Stream stream(1);
  for (int trial = 0; trial < 500; ++trial) {
    wfc::ShapeSet<2> shapes{};
    for (int i = 0; i <= trial % 20; ++i)
      shapes.insert(static_cast<int>(stream.below(model.count())));
    const Draw draw = stream.next();
    CHECK(tables.supports(shapes) == walk.supports(shapes));
    CHECK(tables.pick(shapes, draw) == walk.pick(shapes, draw));
  }
}

TEST_CASE("the tables of a small set, and its table of picks, give what the walk does") {
  const Recipe recipe = load(labelled_set(random_tiles(32, 3)) + free_stage);
  Adjacency rules = recipe.catalog.tilesets()[0].rules[0];
  // Some are so light that several fall to one top byte of the draw.
  for (Weight weight = 1; Shape & shape : rules.shapes) shape.weight = weight = weight * 7 % 1009;
  const wfc::Model model(rules);
  const wfc::ByteLookup<4> tables(model);
  const wfc::PickTable picks(model, tables);
  const wfc::WalkLookup<1> walk(model);
  Stream stream(1);
  int faults = 0;
  for (int trial = 0; trial < 50'000; ++trial) {
    auto shapes = wfc::ShapeSet<1>::below(model.count());
    for (const Side side : all_sides) {
      if (stream.below(2))
        shapes = shapes & walk.supports_of_one(static_cast<int>(stream.below(32)))[side];
    }
    // No neighbours leave such a set, so the table of picks lacks it.
    if (trial % 4 == 0) shapes = {stream.next()};
    if (shapes.empty()) continue;
    const Draw draw = stream.next();
    faults += tables.supports(shapes) != walk.supports(shapes) ||
              picks.pick(shapes, draw) != walk.pick(shapes, draw);
  }
  CHECK(faults == 0);
}

TEST_CASE("tiles are drawn by weight, and never without one") {
  const Recipe recipe = load(R"("catalog": [{"tiles": {
      "a": {"color": "#000", "edges": [1, 1, 1, 1], "weight": 3}, "b": {"color": "#111", "edges": [1, 1, 1, 1]},
      "c": {"color": "#222", "edges": [1, 1, 1, 1], "weight": 0}}}])" +
                             free_stage);
  const Map map = generate(recipe, 1, {0, 0, 100, 100});
  const auto values = map.layers[0].cells.values();
  CHECK(std::abs(std::count(values.begin(), values.end(), 1) - 7500) < 150);
  CHECK(std::count(values.begin(), values.end(), 3) == 0);
}

TEST_CASE("a background may be a pattern, and a set without one is refused") {
  const Recipe stripes = load(labelled_set({"xbxa", "xcxb", "xaxc"}) + free_stage);
  CHECK(mismatched_edges(generate(stripes, 1, {-50, -50, 100, 100}), 0) == 0);
  const std::set<std::string> period_nine = {"xbxa", "xcxb", "xdxc", "xexd", "xfxe",
                                             "xgxf", "xhxg", "xixh", "xaxi"};
  CHECK_HAS(refusal(labelled_set(period_nine) + free_stage), "no repeating pattern of up to 8 x 8");
  CHECK_HAS(refusal(labelled_set({"abcd"}) + free_stage), "no repeating pattern");
}

TEST_CASE("at the border of where, every tile fits the background") {
  const Recipe recipe =
      load(labelled_set(random_tiles(14, 2)) + R"(, "layers": ["automaton", "wfc"], "stages": [
      {"kind": "automaton"}, {"kind": "wfc", "background": "aaaa", "where": {"automaton": "floor"}}])");
  const Map map = generate(recipe, 1, {-60, -60, 150, 150});
  CHECK(mismatched_edges(map, 1, "aaaa") == 0);
  CHECK(distinct(map.layers[1].cells) == 15);
  int misplaced = 0;
  for_each_in(map.window, [&](int x, int y) {
    misplaced += name_at(map, 1, x, y).empty() != (name_at(map, 0, x, y) == "wall");
  });
  CHECK(misplaced == 0);
}

TEST_CASE("a full set follows its layout exactly") {
  const Recipe recipe = load(following(corner_tiles({"ab"}), "ab"));
  const Map map = generate(recipe, 1, {-100, -100, 200, 200});
  int wrong = 0;
  for_each_in(map.window,
              [&](int x, int y) { wrong += name_at(map, 1, x, y)[0] != name_at(map, 0, x, y)[0]; });
  CHECK(wrong == 0);
  CHECK(mismatched_corners(map) == 0);
}

TEST_CASE("a set that needs no search gives what the search would, however rough its layout") {
  // Two long branches, so that strips must be laid on both sides of a border.
  const std::string keys =
      following(corner_tiles({"ab", "bc", "cd", "ae", "ef", "fg", "bh"}), "adgh");
  for (const char* step : {"markov.step=2", "markov.step=5", "markov.step=16"}) {
    const Rect window{-70, -70, 300, 300};
    const Recipe traced = load(keys, {step, "wfc.background=a"});
    const Recipe searched =
        load(keys, {step, "wfc.background=a", R"(wfc.where.markov=["a","d","g","h"])"});
    const Map map = generate(traced, 1, window);
    const Map reference = generate(searched, 1, window);
    CHECK(map.blocks.empty());
    CHECK_FALSE(reference.blocks.empty());
    CHECK(mismatched_corners(map) == 0);
    CHECK(same_cells(map.layers[1].cells, reference.layers[1].cells, window));
  }
}

TEST_CASE("at any foresight, the solver gives a solution or leaves the puzzle as it was") {
  const Recipe recipe = load(labelled_set(random_tiles(32, 3)) + free_stage);
  const wfc::Rules rules(recipe.catalog.tilesets()[0].rules[0]);
  const Rect inner{0, 0, 9, 9};
  for (const int foresight : {wfc::no_foresight, 3, wfc::full_foresight}) {
    int solved = 0;
    int faults = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
      Cells puzzle(inner.padded(1), 0);
      puzzle.fill(inner, wfc::open_cell);
      Stream stream(seed);
      if (!rules.solve(puzzle, stream, {}, nullptr, foresight)) {
        faults += std::ranges::count(puzzle.values(), wfc::open_cell) != inner.area();
        continue;
      }
      ++solved;
      for_each_in({-1, -1, 10, 10}, [&](int x, int y) {
        faults += !rules.model.fits(puzzle(x, y), Right, puzzle(x + 1, y)) ||
                  !rules.model.fits(puzzle(x, y), Bottom, puzzle(x, y + 1));
      });
    }
    CAPTURE(foresight);
    CHECK(solved > 20);
    CHECK(faults == 0);
  }
}

TEST_CASE("missing transitions are bridged near the border, and nowhere else") {
  std::set<std::string> tiles = corner_tiles({"ab", "bc", "cd", "de"});
  std::erase_if(tiles, [](const std::string& name) {
    return name[0] == name[2] && name[1] == name[3] && name[0] != name[1];
  });
  for (const char* background : {"null", "a"}) {
    const Recipe recipe =
        load(following(tiles, "ace"), {std::string("wfc.background=") + background});
    const Map map = generate(recipe, 1, {-100, -100, 200, 200});
    CHECK(mismatched_corners(map) == 0);
    CHECK(map.blocks[0].failed == 0);
    int wrong = 0;
    for_each_in(map.window.padded(-5), [&](int x, int y) {
      bool inland = true;
      for_each_in({x - 5, y - 5, 11, 11}, [&](int u, int v) {
        inland &= map.layers[0].cells(u, v) == map.layers[0].cells(x, y);
      });
      wrong += inland && name_at(map, 1, x, y)[0] != name_at(map, 0, x, y)[0];
    });
    CHECK(wrong == 0);
  }
}

TEST_CASE("a layout that a set cannot draw is refused by name") {
  CHECK_HAS(refusal(following(corner_tiles({"ab"}), "az")), R"(the class "z" matches no terrain)");
  CHECK(refusal(following(corner_tiles({"ab"}), "az"), {"wfc.terrains.z=B"}) == "accepted");
  CHECK_HAS(refusal(following(corner_tiles({"ab", "cd"}), "ad")),
            R"(no path of transitions between "a" and "d")");
}
