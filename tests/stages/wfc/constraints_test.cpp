#include <doctest/doctest.h>

#include "core/error.h"
#include "support/program.h"
#include "support/tiled.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

constexpr Rect bounds{0, 0, 45, 38};
constexpr Seed seeds[] = {1, 2, 3, 4};

/// A corner set in which b lies between a and c. Ids 1, 16 and 31 are wholly a, b and c.
struct Land : Scratch {
  Land() {
    WangTiles tiles = all_wang_tiles(1, 1, 2);
    const WangTiles more = all_wang_tiles(1, 2, 3);
    tiles.insert(tiles.end(), more.begin() + 1, more.end());
    write("set.tsx", draw_wang_set(*this, "corner", tiles));
  }
};

/// An edge set with roads of b on a. Ids 2, 3, 5 and 9 are dead ends.
struct Roads : Scratch {
  Roads() {
    write("set.tsx", replaced(draw_wang_set(*this, "edge", all_wang_tiles(0, 1, 2)), "<wangsets>",
                              "<tile id='0' probability='30'/><wangsets>"));
  }
};

std::string wfc(const std::string& keys) {
  return R"("size": [45, 38], "catalog": [{"file": "set.tsx"}], "layers": "wfc", "stages": [
    {"kind": "markov", "table": {"a": {"a": 3, "b": 1}, "b": {"a": 1, "b": 1}}},
    {"kind": "wfc", )" +
         keys + "}]";
}

int count_of(const Map& map, TileId id, Rect area = bounds) {
  int count = 0;
  for_each_in(area, [&](int x, int y) { count += map.layers[0].cells(x, y) == id; });
  return count;
}

/// The cells that can be reached from `start` by steps for which `open(from, side, to)` holds.
std::set<Cell> flood(Cell start, const std::function<bool(Cell, int, Cell)>& open) {
  constexpr Cell steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  std::set<Cell> reached = {start};
  for (std::vector<Cell> next = {start}; !next.empty();) {
    const Cell from = next.back();
    next.pop_back();
    for (int side = 0; side < 4; ++side) {
      const Cell to{from.x + steps[side].x, from.y + steps[side].y};
      if (bounds.contains(to) && open(from, side, to) && reached.insert(to).second)
        next.push_back(to);
    }
  }
  return reached;
}

/// The message with which the file is refused, when it loads or when it is run.
std::string failure(const Scratch& folder, const std::string& keys) {
  try {
    const Recipe recipe = folder.load(wfc(keys));
    generate(recipe, 1, bounds);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace

TEST_CASE("pins and stamps survive and are joined up, in any window and far from the origin") {
  const Land folder;
  // Wholly c, with a hole and a mirrored tile.
  const std::vector<std::uint32_t> ids = {31, 31, 31, 31, 31, 0,
                                          31, 31, 31, 31, 31, 31 | 0x80000000};
  folder.write("stamp.tmx", tmx_text("set.tsx", 4, ids));
  for (const std::string more :
       {"", R"(, "follow": "markov")", R"(, "background": "a", "block": 8)"}) {
    for (const Cell at : {Cell{-2, -1}, {1'000'000'030, -999'999'969}}) {
      INFO(more, " at ", at.x);
      const Recipe recipe = folder.load(wfc(fmt::format(
          R"("stamps": [{{"file": "stamp.tmx", "at": [{0}, {1}]}}],
             "pins": [{{"at": [{2}, {1}], "tile": "a"}}, {{"at": [{0}, {3}], "tile": "#20"}}]{4})",
          at.x, at.y, at.x + 6, at.y - 9, more)));
      for (const Seed seed : seeds) {
        const Map map = generate(recipe, seed, {at.x - 30, at.y - 30, 60, 60});
        const Cells& cells = map.layers[0].cells;
        CHECK(mismatched_sides(shown_terrains(map, 0)) == 0);
        CHECK(count_of(map, 31, {at.x, at.y, 4, 3}) == 11);
        CHECK(name_at(map, 0, at.x + 3, at.y + 2) == "30 4");
        CHECK(cells(at.x + 6, at.y) == 1);
        CHECK(cells(at.x, at.y - 9) == 21);
        // The first misses the stamp by a cell, and the second cuts it.
        for (const Rect part : {Rect{at.x - 9, at.y - 4, 9, 9}, Rect{at.x + 2, at.y + 1, 16, 16}})
          CHECK(same_cells(generate(recipe, seed, part).layers[0].cells, cells, part));
      }
    }
  }
}

TEST_CASE("a pin among overlapping patterns is part of one of the example's") {
  const Scratch folder;
  Image sample({8, 8}, {255, 255, 255, 255});
  sample(3, 3) = sample(4, 3) = {0, 0, 0, 255};
  sample(3, 4) = {255, 0, 0, 255};
  folder.write("sample.png", sample);
  const Recipe recipe = folder.load(R"("stages": [{"kind": "wfc", "example": "sample.png",
    "pins": [{"at": [-1, 32], "tile": "#ff0000"}]}])");
  for (const Seed seed : seeds) {
    const Map map = generate(recipe, seed, {-20, 12, 40, 40});
    CHECK(name_at(map, 0, -1, 32) == "#ff0000");
    CHECK(std::ranges::includes(windows_of(sample, {3, 3}, 1, 8, true),
                                windows_of(picture_of(map, 0, 1), {3, 3})));
  }
}

TEST_CASE("a border, counts and a pin hold together, and nothing lies outside the map") {
  const Land folder;
  const Recipe recipe = folder.load(wfc(R"("border": "a", "pins": [{"at": [32, 5], "tile": "c"}],
    "counts": {"c": {"least": 150}, "set/#5": 3, "10": 0, "b": {"least": 10, "most": 20}})"));
  for (const Seed seed : seeds) {
    const Map map = generate(recipe, seed, bounds);
    CHECK(mismatched_sides(shown_terrains(map, 0)) == 0);
    CHECK(count_of(map, 1) - count_of(map, 1, bounds.padded(-1)) == 2 * (45 + 38) - 4);
    CHECK(map.layers[0].cells(32, 5) == 31);
    CHECK(count_of(map, 31) >= 150);
    CHECK(count_of(map, 6) == 3);
    CHECK(count_of(map, 11) == 0);
    CHECK((count_of(map, 16) >= 10 && count_of(map, 16) <= 20));
    const Map corner = generate(recipe, seed, {40, 30, 10, 10});
    CHECK(same_cells(corner.layers[0].cells, map.layers[0].cells, {40, 30, 5, 8}));
    CHECK(count_of(corner, 0, corner.window) == 100 - 5 * 8);
  }
}

TEST_CASE("the ground fills the bottom row and no other, and a border may name one side") {
  const Land folder;
  const Recipe recipe = folder.load(wfc(R"("ground": "c", "border": {"top": "a"})"));
  for (const Seed seed : seeds) {
    const Map map = generate(recipe, seed, bounds);
    CHECK(mismatched_sides(shown_terrains(map, 0)) == 0);
    CHECK(count_of(map, 31, {0, 37, 45, 1}) == 45);
    CHECK(count_of(map, 31) == 45);
    CHECK(count_of(map, 1, {0, 0, 45, 1}) == 45);
  }
}

TEST_CASE("opposite edges fit along the axes that wrap, and only those") {
  const Land folder;
  for (const std::string wrap : {"true", "\"x\"", "\"y\""}) {
    const Recipe recipe = folder.load(wfc(R"("counts": {"c": {"least": 200}}, "wrap": )" + wrap));
    for (const Seed seed : seeds) {
      INFO(wrap, ", seed ", seed);
      const Grid<Wang> shown = shown_terrains(generate(recipe, seed, bounds), 0);
      const auto fits_repeated = [&](Rect area) {
        Grid<Wang> repeated(area);
        for_each_in(area, [&](int x, int y) { repeated(x, y) = shown(x % 45, y % 38); });
        return mismatched_sides(repeated) == 0;
      };
      CHECK(fits_repeated({0, 0, 46, 38}) == (wrap != "\"y\""));
      CHECK(fits_repeated({0, 0, 45, 39}) == (wrap != "\"x\""));
    }
  }
}

TEST_CASE("a path of tiles is all in one piece, and reaches its cells") {
  const Land folder;
  const Recipe recipe =
      folder.load(wfc(R"("path": {"tiles": "b", "through": [[0, 0], [44, 37]]})"));
  for (const Seed seed : seeds) {
    const Map map = generate(recipe, seed, bounds);
    CHECK(mismatched_sides(shown_terrains(map, 0)) == 0);
    const std::set<Cell> path =
        flood({0, 0}, [&](Cell, int, Cell to) { return map.layers[0].cells(to.x, to.y) == 16; });
    CHECK(path.contains({44, 37}));
    CHECK(std::ssize(path) == count_of(map, 16));
  }
}

TEST_CASE("a path of a terrain on edges is connected across the edges that have it") {
  const Roads folder;
  const Recipe recipe =
      folder.load(wfc(R"("path": {"tiles": "b", "through": [[0, 5], [44, 20]]})"));
  for (const Seed seed : seeds) {
    const Map map = generate(recipe, seed, bounds);
    const Grid<Wang> shown = shown_terrains(map, 0);
    CHECK(mismatched_sides(shown) == 0);
    const std::set<Cell> road = flood(
        {0, 5}, [&](Cell from, int side, Cell) { return shown(from.x, from.y)[2 * side] == 2; });
    CHECK(road.contains({44, 20}));
    CHECK(std::ssize(road) == bounds.area() - count_of(map, 1));
  }
}

TEST_CASE("a constraint that cannot be met names its rule and a cell") {
  const Land folder;
  const std::vector<Names> cases = {
      {R"("pins": [{"at": [7, 3], "tile": "a"}, {"at": [8, 3], "tile": "c"}])", "pins[0]",
       "cell 7,3"},
      {R"("pins": [{"at": [7, 3], "tile": "a"}, {"at": [9, 3], "tile": "c"}])", "pins[",
       "cannot be met at cell "},
      {R"("border": {"top": "a", "left": "c"})", "border.left", "cell 0,0"},
      {R"("border": "a", "pins": [{"at": [5, 1], "tile": "c"}])", "pins[0]", "cell "},
      {R"("border": "a", "pins": [{"at": [5, 0], "tile": "b"}], "size": [11, 1])", "wfc.", "cell "},
      {R"("border": "a", "path": {"tiles": "b", "through": [[0, 9]]})", "path.through[0]",
       "cell 0,9"},
      {R"("path": {"tiles": "b", "through": [[45, 9]]})", "path.through[0]", "cell 45,9"},
      {R"("size": [9, 9], "pins": [{"at": [9, 0], "tile": "a"}])", "pins[0]", "0,0 to 8,8"},
      {R"("size": [6, 6], "border": "a", "counts": {"c": 1})", "counts.c", "cell "},
      {R"("size": [9, 1], "pins": [{"at": [4, 0], "tile": "a"}],
          "path": {"tiles": "b", "through": [[0, 0], [8, 0]]})",
       "path", "cell "}};
  for (const Names& expected : cases) {
    INFO(expected[0]);
    const std::string message = failure(folder, expected[0]);
    CHECK_HAS(message, expected[1]);
    CHECK_HAS(message, expected[2]);
  }
}

TEST_CASE("a pin counts for the rules of its map like any other tile") {
  const Land folder;
  const std::string pins = R"("size": [9, 9], "pins": [{"at": [4, 4], "tile": "c"}], )";
  CHECK_HAS(failure(folder, pins + R"("counts": {"c": 0})"), "counts.c");
  CHECK_HAS(failure(folder, pins + R"("ground": "c")"), "cell 4,4");
  CHECK_HAS(failure(folder, pins + R"("path": {"tiles": "a", "through": [[4, 4]]})"), "cell 4,4");
  const Recipe recipe = folder.load(wfc(pins + R"("counts": {"c": 1})"));
  CHECK(count_of(generate(recipe, 1, bounds), 31) == 1);
}

TEST_CASE("a stamp on an edge that wraps is joined up on the far side too") {
  const Land folder;
  const Recipe recipe = folder.load(wfc(R"("wrap": true, "pins": [{"at": [0, 0], "tile": "c"}])"));
  for (const Seed seed : seeds) {
    const Grid<Wang> shown = shown_terrains(generate(recipe, seed, bounds), 0);
    Grid<Wang> repeated({0, 0, 46, 39});
    for_each_in(repeated.rect(), [&](int x, int y) { repeated(x, y) = shown(x % 45, y % 38); });
    CHECK(mismatched_sides(repeated) == 0);
  }
}
