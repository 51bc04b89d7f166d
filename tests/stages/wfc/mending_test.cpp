// Following a layout with a terrain set that lacks tiles.
#include <doctest/doctest.h>

#include <algorithm>

#include "algorithms/boxes/largest_boxes.h"
#include "random/stream.h"
#include "support/program.h"
#include "support/statistics.h"
#include "support/tiled.h"

using namespace seedmap;
using namespace seedmap::test;

namespace mending_test {

/// A layout of a and b, or of a, b and c, that the stage "ground" follows.
std::string following(int classes, bool mends = true) {
  return fmt::format(
      R"("catalog": [{{"file": "set.tsx"}}], "layers": ["plan", "ground"], "stages": [
    {{"name": "height", "kind": "noise", "period": 16, "octaves": 3}},
    {{"name": "heat", "kind": "noise", "period": 24}},
    {{"name": "plan", "kind": "classify", "rules": [
      {{"class": "b", "where": {{"height": {{"below": 0.46}}}}}}, {} {{"class": "a"}}]}},
    {{"name": "ground", "kind": "wfc", "follow": "plan", "incomplete": "{}"}}])",
      classes == 3 ? R"({"class": "c", "where": {"heat": {"below": 0.45}}},)" : "",
      mends ? "mend" : "search");
}

int count_of(const Wang& tile, int terrain) {
  return static_cast<int>(std::ranges::count(tile, terrain));
}

bool is_diagonal(const Wang& tile) {
  return tile[1] == tile[5] && tile[3] == tile[7] && tile[1] != tile[3];
}

/// The 3 x 3 box of `inside`, the plain tile of `outside`, and the inner corners if asked for.
WangTiles box_tiles(int inside, int outside, bool with_inner_corners) {
  WangTiles tiles = all_wang_tiles(1, outside, inside);
  std::erase_if(tiles, [&](const Wang& tile) {
    return is_diagonal(tile) || (!with_inner_corners && count_of(tile, inside) == 3);
  });
  return tiles;
}

/// The same, as a set of corners and edges marks them.
WangTiles as_blob(WangTiles tiles, int inside) {
  for (Wang& tile : tiles) {
    for (int edge = 0; edge < 8; edge += 2)
      tile[edge] = tile[edge + 1] == inside ? inside : tile[(edge + 7) % 8];
  }
  return tiles;
}

struct Outcome {
  /// The share of the cells whose tile shows the layout's terrain.
  double followed = 0;
  int mismatches = 0;
  std::int64_t failed_blocks = 0;
  std::string warnings;
  Cells is_b;
};

Outcome outcome_of(const std::string& type, const WangTiles& tiles, int classes = 2,
                   int side = 96) {
  const Scratch folder;
  folder.write("set.tsx", draw_wang_set(folder, type, tiles));
  const Recipe recipe = folder.load(following(classes));
  const Map map = generate(recipe, 1, {-40, -30, side, side});
  const Grid<Wang> shown = shown_terrains(map, 1);
  Outcome outcome{0, mismatched_sides(shown), 0, join(recipe.warnings, "\n"), Cells(map.window)};
  for_each_in(map.window, [&](int x, int y) {
    outcome.followed += count_of(shown(x, y), 1 + name_at(map, 0, x, y)[0] - 'a') > 0;
    outcome.is_b(x, y) = shown(x, y)[7] == 2;
  });
  outcome.followed /= static_cast<double>(map.window.area());
  for (const BlockCount& count : map.blocks) outcome.failed_blocks += count.failed;
  return outcome;
}

TEST_CASE("a set without inner corners draws rectangles, whichever terrain comes first") {
  for (const int inside : {1, 2}) {
    for (const bool is_blob : {false, true}) {
      CAPTURE(inside);
      CAPTURE(is_blob);
      const WangTiles box = box_tiles(inside, 3 - inside, false);
      const Outcome made =
          is_blob ? outcome_of("mixed", as_blob(box, inside)) : outcome_of("corner", box);
      CHECK(made.mismatches == 0);
      CHECK(made.failed_blocks == 0);
      CHECK(made.followed > 0.75);
      CHECK_HAS(made.warnings, "lacks 4 tiles");
      CHECK_HAS(made.warnings, inside == 1 ? "a is drawn as rect" : "b is drawn as rect");
    }
  }
}

TEST_CASE("the blocks in which rectangles are chosen do not show") {
  const Outcome made = outcome_of("corner", box_tiles(2, 1, false), 2, 512);
  CHECK(grid_visibility(made.is_b, 32) < 0.07);
}

TEST_CASE("a set that lacks only thin shapes follows its layout without a warning") {
  for (const bool is_blob : {false, true}) {
    CAPTURE(is_blob);
    const WangTiles box = box_tiles(2, 1, true);
    const Outcome made = is_blob ? outcome_of("mixed", as_blob(box, 2)) : outcome_of("corner", box);
    CHECK(made.mismatches == 0);
    CHECK(made.failed_blocks == 0);
    CHECK(made.followed > 0.98);
    CHECK(made.warnings == "");
  }
}

TEST_CASE("any one missing tile is named, and the layout is still drawn") {
  for (const int first : {0, 1}) {
    for (int missing = 1; missing < 15; ++missing) {
      CAPTURE(first);
      CAPTURE(missing);
      WangTiles tiles = all_wang_tiles(first, 1, 2);
      const bool is_needed = first == 0 || !is_diagonal(tiles[missing]);
      tiles.erase(tiles.begin() + missing);
      const Outcome made = outcome_of(first == 0 ? "edge" : "corner", tiles, 2, 48);
      CHECK(made.followed > 0.95);
      CHECK(made.failed_blocks == 0);
      CHECK((made.warnings.find("lacks 1 tile") != std::string::npos) == is_needed);
    }
  }
}

TEST_CASE("sets of three terrains with any of their junctions follow a layout") {
  Stream stream(5);
  for (int round = 0; round < 24; ++round) {
    CAPTURE(round);
    WangTiles tiles = box_tiles(2, 1, round % 4 != 1) + box_tiles(3, 1, round % 4 != 2);
    for (const Wang& tile : box_tiles(3, 2, true)) {
      if (round % 2 == 0 || stream.below(2) == 0) tiles.push_back(tile);
    }
    for (int code = 0; code < 81; ++code) {
      const Wang tile{0, 1 + code % 3, 0, 1 + code / 3 % 3, 0, 1 + code / 9 % 3, 0, 1 + code / 27};
      if (count_of(tile, 1) * count_of(tile, 2) * count_of(tile, 3) > 0 &&
          static_cast<int>(stream.below(20)) < round)
        tiles.push_back(tile);
    }
    const Outcome made = outcome_of("corner", tiles, 3, 64);
    CHECK(made.mismatches == 0);
    CHECK(made.failed_blocks == 0);
    CHECK(made.followed > (round % 4 == 1 || round % 4 == 2 ? 0.7 : 0.93));
  }
}

TEST_CASE("a stray tile does not stand for the border that a third terrain draws") {
  const WangTiles tiles =
      box_tiles(1, 3, true) + box_tiles(2, 3, true) + WangTiles{{0, 1, 0, 1, 0, 2, 0, 2}};
  const Outcome made = outcome_of("corner", tiles);
  CHECK(made.mismatches == 0);
  CHECK(made.followed > 0.8);
  CHECK(made.warnings == "");
}

TEST_CASE("the plain tile of a set of edges is called its crossing") {
  WangTiles tiles = all_wang_tiles(0, 1, 2);
  std::erase(tiles, Wang{1, 0, 1, 0, 1, 0, 1, 0});
  const Scratch folder;
  folder.write("set.tsx", draw_wang_set(folder, "edge", tiles));
  CHECK_HAS(join(folder.load(following(2)).warnings, ""),
            "(the four-way crossing of a), so cells with a on all four sides stay empty");
}

TEST_CASE("a missing plain tile comes from another set, or else its cells stay empty") {
  WangTiles tiles = box_tiles(2, 1, false);
  const Scratch folder;
  const std::string whole = draw_wang_set(folder, "corner", tiles);
  const std::string plain = "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/>";
  const auto empty_cells = [&](const std::string& tileset, const char* warning) {
    folder.write("set.tsx", tileset);
    const Recipe recipe = folder.load(following(2));
    CHECK_HAS(join(recipe.warnings, ""), warning);
    const Map map = generate(recipe, 1, {0, 0, 32, 32});
    return std::ranges::count(map.layers[1].cells.values(), 0);
  };
  const std::string nine = replaced(whole, plain, "");
  CHECK(empty_cells(nine, "cells of plain a stay empty") > 300);
  const std::string other = "<wangset name='Base'><wangcolor name='a'/>" + plain + "</wangset>";
  CHECK(empty_cells(replaced(nine, "</wangsets>", other + "</wangsets>"), "lacks 4 tiles") == 0);
  CHECK(empty_cells(replaced(whole, "<wangsets>", "<tile id='0' probability='0'/><wangsets>"),
                    "lacks 4 tiles") == 0);
}

TEST_CASE("format 1 keeps its cells but is warned, and check fails in both formats") {
  const Scratch folder;
  WangTiles tiles = all_wang_tiles(1, 1, 2);
  tiles.erase(tiles.begin() + 2);
  folder.write("set.tsx", draw_wang_set(folder, "corner", tiles));
  const std::string keys = replaced(following(2), R"(, "incomplete": "mend")", "");
  for (const int format : {1, 2}) {
    folder.write("world.json", fmt::format(R"({{"format": {}, {}}})", format, keys));
    const Result made = run(folder, "generate world.json --seed 1 --size 8x8");
    CHECK(made.status == 0);
    CHECK_HAS(made.err, "(b only at the bottom right)");
    CHECK_HAS(made.err, format == 1 ? R"("incomplete": "mend")" : "the nearest tile stands in");
    CHECK(run(folder, "check world.json").status == 1);
  }
}

TEST_CASE("check does not call a pinned tile never placed") {
  const Scratch folder;
  folder.write("world.json", R"({"format": 1, "catalog": [{"tiles": {
    "grass": {"color": "#6a4", "edges": ["g", "g", "g", "g"]}, "tuft": "#4a2", "rock": "#888",
    "well": {"color": "#48c", "edges": ["g", "g", "g", "g"], "weight": 0}}}],
    "stages": [{"kind": "wfc", "pins": [{"at": [4, 4], "tile": "well"},
                                        {"at": [900, 4], "tile": "tuft"}]}]})");
  const std::string report = succeed(folder, "check world.json");
  CHECK_HAS(report, "these rules do not name them: colors/rock\n");
  CHECK(report.find("well") == std::string::npos);
  CHECK(report.find("tuft") == std::string::npos);
}

TEST_CASE("the largest boxes are those that a search of all rectangles finds") {
  Stream stream(3);
  const Rect area{-5, 7, 14, 11};
  for (int round = 0; round < 20; ++round) {
    Grid<std::uint8_t> free(area);
    for (std::uint8_t& cell : free.values()) cell = stream.below(9) != 0;
    Grid<std::uint8_t> left(area);
    left.copy(free, area);
    const auto is_free = [&](Rect box) {
      bool all = box.overlap(area) == box;
      for_each_in(box.overlap(area), [&](int x, int y) { all &= left(x, y) != 0; });
      return all;
    };
    const auto largest = [&] {
      int most = 0;
      for_each_in(area, [&](int x, int y) {
        for_each_in({2, 2, 4, 4}, [&](int width, int height) {
          if (is_free({x, y, width, height})) most = std::max(most, width * height);
        });
      });
      return most;
    };
    for (const Rect box : largest_boxes(std::move(free), 2, 5)) {
      CHECK(is_free(box));
      CHECK(box.area() == largest());
      left.fill(box.padded(1).overlap(area), 0);
    }
    CHECK(largest() == 0);
  }
}

}  // namespace mending_test
