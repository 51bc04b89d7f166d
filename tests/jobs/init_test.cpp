// `init --from`: first worlds for sheets and tilesets.
#include <doctest/doctest.h>

#include <map>
#include <utility>

#include "catalog/autotiles/layouts.h"
#include "catalog/detect/findings.h"
#include "codecs/image_reader.h"
#include "core/sides.h"
#include "random/stream.h"
#include "support/drawn_sheets.h"
#include "support/started_world.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

fs::path starter_case(const char* name) { return project_dir() / "tests/jobs/starters" / name; }

Image noisy_tile(std::uint32_t seed) {
  Image tile({16, 16});
  for_each_in({0, 0, 16, 16}, [&](int x, int y) {
    const std::uint32_t bits = hash2(seed, static_cast<std::uint32_t>(y / 4 * 4 + x / 4));
    tile(x, y) = {static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8),
                  static_cast<std::uint8_t>(bits >> 16), 255};
  });
  return tile;
}

/// Among tiles that mean nothing, from column 2 of row 1.
TileRows amid_clutter(const TileRows& block) {
  TileRows rows(block.size() + 3);
  for_each_in({0, 0, 17, static_cast<int>(rows.size())}, [&](int x, int y) {
    const bool is_within =
        y >= 1 && y <= std::ssize(block) && x >= 2 && x - 2 < std::ssize(block[y - 1]);
    rows[y].push_back(is_within ? block[y - 1][x - 2]
                                : noisy_tile(static_cast<std::uint32_t>(y * 17 + x)));
  });
  return rows;
}

TileRows without_inner_corners(TileRows box) {
  for (std::vector<Image>& row : box) row.resize(3);
  return box;
}

detect::Findings findings_in(const TileRows& rows) {
  return detect::find_autotiles(slice_sheet(sheet_of(rows), {{16, 16}}, ""));
}

}  // namespace

TEST_CASE("every layout is found on a sheet of its own, with the size of its tiles") {
  for (const std::string& layout : autotiles::layout_names()) {
    if (layout == "plain") continue;
    CAPTURE(layout);
    const Image sheet = sheet_of(drawn_layout(layout, {.side = 32}));
    const std::optional<SheetLayout> grid = detect::find_grid(sheet, {});
    REQUIRE(grid);
    CHECK(grid->tile.width == 32);
    const detect::Findings found = detect::find_autotiles(slice_sheet(sheet, *grid, ""));
    REQUIRE(!found.chosen.empty());
    CHECK(found.chosen.back().layout == layout);
    CHECK(found.chosen.back().at == 0);
    CHECK(found.chosen.back().inside == "water");
  }
}

TEST_CASE("a box and its inner corners are found amid other tiles, whatever the gaps") {
  for (const auto& [margin, spacing] : {std::pair(0, 0), {0, 1}, {1, 1}, {1, 2}, {2, 4}}) {
    const Image sheet = sheet_of(amid_clutter(drawn_layout("box")), margin, spacing);
    const std::optional<SheetLayout> grid = detect::find_grid(sheet, {});
    REQUIRE(grid);
    CHECK((grid->tile == Size{16, 16} && grid->margin == margin && grid->spacing == spacing));
    const detect::Findings found = detect::find_autotiles(slice_sheet(sheet, *grid, ""));
    REQUIRE(found.chosen.size() == 2);
    CHECK(found.others.empty());
    CHECK(found.chosen[0].at == 56);
    CHECK(found.chosen[1].at == 19);
    CHECK(found.chosen[1].inner == std::vector{40, 39, 22, 23});
    CHECK(found.chosen[1].outside == "grass");
  }
}

TEST_CASE("the tiles of a box are found in any order") {
  const Brush brush;
  TileRows rows(2);
  for (const autotiles::Mask mask : {7, 124, 253, 193, 255, 31, 127})
    rows[0].push_back(brush.tile(mask));
  for (const autotiles::Mask mask : {199, 223, 28, 241, 247, 112})
    rows[1].push_back(brush.tile(mask));
  const Scratch folder;
  const StartedWorld world(folder, folder.write("jumble.png", sheet_of(rows)));
  CHECK_HAS(world.text, R"("at": 4, "rim": [9, 1, 12, 10, 3, 7, 0, 5], "inner": [6, 2, 11, 8])");
  CHECK(world.share("water") >= 10);
}

TEST_CASE("a box that is drawn as a ring is filled with the ground that lies elsewhere") {
  TileRows rows = drawn_layout("box");
  rows[2].push_back(std::exchange(rows[1][1], Image({16, 16})));
  rows = rows + drawn_layout("box", {soil_color});
  const Scratch folder;
  const StartedWorld world(folder, folder.write("ring.png", sheet_of(rows)));
  CHECK_HAS(world.text, R"("at": 0, "middle": 14, "inner": [9, 8, 3, 4], "inside": "water")");
  CHECK(world.see_through_pixels == 0);
}

TEST_CASE("a box is found though a ring borrows its middle") {
  TileRows ring = drawn_layout("box", {pond_color, {}});
  ring[1][1] = Image({16, 16});
  const detect::Findings found = findings_in(drawn_layout("box") + ring);
  std::vector<int> places;
  for (const autotiles::Autotile& each : found.chosen + found.others) places.push_back(each.at);
  CHECK(std::ranges::count(places, 0) == 1);
  CHECK(std::ranges::count(places, 15) == 1);
}

TEST_CASE(
    "wide paths are not taken for a box, and do not take the place of an area of their colour") {
  TileRows paths = drawn_layout("edges", {soil_color});
  for_each_in({0, 0, 4, 4}, [&](int column, int row) {
    const autotiles::Mask mask = autotiles::layout_of({"edges"}).masks[4 * row + column];
    if (mask == autotiles::unused_place) return;
    // Only a speck of grass is left where paths cross.
    Image& tile = paths[row][column] = Image({16, 16}, lawn_color);
    tile.paste(Image({12, 12}, soil_color), {2, 2});
    for (const Side side : all_sides) {
      const Cell way = neighbour_of({}, side);
      if (autotiles::is_inside(mask, 2 * side))
        tile.paste(Image({12, 12}, soil_color), {2 + 2 * way.x, 2 + 2 * way.y});
    }
  });
  const Scratch folder;
  const StartedWorld world(
      folder, folder.write("ways.png", sheet_of(paths + drawn_layout("box", {soil_color}))));
  CHECK_HAS(world.text,
            R"({"layout": "edges", "at": 0, "inside": "dirt path", "outside": "grass"}])");
  CHECK_HAS(world.notes, "found dirt on grass: the layout box at tile 20");
}

TEST_CASE("a ridge that runs through a row of tiles is no variant of the ground, and a stone is") {
  Image ridge({16, 16}, lawn_color);
  Image stone = ridge;
  ridge.paste(Image({16, 1}, {80, 140, 60, 255}), {0, 8});
  stone.paste(Image({4, 4}, soil_color), {6, 6});
  Image crag = ridge;
  crag.paste(Image({16, 6}, soil_color), {0, 10});
  const detect::Findings found =
      findings_in(drawn_layout("box") + TileRows{{crag, ridge, crag, stone}});
  CHECK(found.chosen.at(0).variants == std::vector{18});
}

TEST_CASE("every autotile that is left out has a commented line") {
  TileRows rows;
  for (int copy = 0; copy < 12; ++copy) rows = rows + drawn_layout("box");
  const Scratch folder;
  const StartedWorld world(folder, folder.write("frames.png", sheet_of(rows)));
  for (int copy = 1; copy < 12; ++copy)
    CHECK_HAS(world.text, fmt::format(R"(// {{"layout": "box", "at": {},)", 15 * copy));
}

TEST_CASE("opaque paths get no base, which they would hide") {
  const Scratch folder;
  const StartedWorld world(folder,
                           folder.write("ways.png", sheet_of(drawn_layout("edges", {soil_color}))));
  CHECK(world.recipe.exported.size() == 1);
  CHECK(world.see_through_pixels == 0);
}

TEST_CASE("a carpet beside a terrain is left out, and alone it is used") {
  const Scratch folder;
  const TileRows carpet = without_inner_corners(drawn_layout("box", {soil_color, {}}));
  const StartedWorld both(folder, folder.write("both.png", sheet_of(drawn_layout("box") + carpet)));
  CHECK_HAS(both.notes, "left out, as not suiting the rest: dirt at 15");
  CHECK(both.share("dirt") == 0);
  CHECK(StartedWorld(folder, folder.write("alone.png", sheet_of(carpet))).share("dirt") >= 15);
}

TEST_CASE("a box whose middle would show as a grid gets a warning") {
  const Scratch folder;
  TileRows rows = without_inner_corners(drawn_layout("box"));
  const std::string even = StartedWorld(folder, folder.write("even.png", sheet_of(rows))).notes;
  CHECK(even.find("warning") == std::string::npos);
  rows[1][1].paste(Image({8, 8}, {44, 90, 160, 255}), {4, 4});
  CHECK_HAS(
      StartedWorld(folder, folder.write("blot.png", sheet_of(rows)), "--tile 16x16 --margin 0")
          .notes,
      "only roughly");
}

TEST_CASE("a green thing is a plant, unless it comes in blue too") {
  const auto sprite = [](Rgba color, Size size) {
    Image tile({16, 16});
    tile.paste(Image(size, color), {3, 3});
    return tile;
  };
  constexpr Rgba leaf_color = {40, 120, 50, 255};
  const TileRows things = {
      {sprite(leaf_color, {9, 10}), sprite(leaf_color, {10, 8}), sprite(pond_color, {10, 8})}};
  const Scratch folder;
  const StartedWorld world(folder, folder.write("war.png", sheet_of(drawn_layout("box") + things)));
  CHECK_HAS(world.text, R"("tiles": {"war/15": 1})");
}

TEST_CASE("water without a bank lies within other water") {
  const Scratch folder;
  const TileRows deep = drawn_layout("blob-12x4", {{30, 60, 160, 255}, {}});
  const StartedWorld world(folder, folder.write("sea.png", sheet_of(drawn_layout("box") + deep)));
  const Map map = generate(world.recipe, 1, {0, 0, 64, 64});
  REQUIRE(map.layers.size() == 2);
  std::map<Names, int> below;
  for_each_in(map.window, [&](int x, int y) {
    if (map.layers[1].cells(x, y) != 0)
      ++below[world.recipe.catalog.tile(map.layers[0].cells(x, y)).terrains];
  });
  REQUIRE(below.size() == 1);
  CHECK(below.begin()->first[0].starts_with("water"));
  CHECK(below.begin()->second > 100);
}

TEST_CASE("a sheet that is one layout may have tiles of any size") {
  const auto grid = detect::find_grid(sheet_of(drawn_layout("corners", {.side = 33})), {});
  REQUIRE(grid);
  CHECK(grid->tile == Size{33, 33});
}

TEST_CASE("a sheet, and a tileset without terrains, give ponds, and the same files every time") {
  for (const char* name : {"pond.png", "pond.tsx"}) {
    const Scratch folder;
    const StartedWorld world(folder, starter_case(name));
    CHECK_HAS(
        world.text,
        R"({"layout": "box", "at": 0, "inner": [9, 8, 3, 4], "inside": "water", "outside": "grass"})");
    CHECK(world.share("water") >= 10);
    CHECK(world.share("grass") >= 45);
    CHECK(world.see_through_pixels == 0);
    CHECK(world.recipe.warnings.empty());
    CHECK(decode_image(folder.read("start/pond-found.png"), "").size() == Size{160, 96});
    // A second run that wrote anything else would be refused.
    CHECK(StartedWorld(folder, starter_case(name)).notes == world.notes);
  }
}

TEST_CASE("an overlay lies on the base of its tileset, and leaves no hole") {
  for (const char* name : {"meadow.tsx", "two-sets.tsx"}) {
    const StartedWorld world(Scratch(), starter_case(name));
    CHECK(world.recipe.exported.size() == 2);
    CHECK(world.share("grass") >= 10);
    CHECK(world.share("dirt") >= 40);
    CHECK(world.see_through_pixels == 0);
  }
}

TEST_CASE("an overlay without a base lies on a plain colour") {
  const Scratch folder;
  const StartedWorld world(
      folder, folder.write("isle.png", sheet_of(drawn_layout("blob-12x4", {lawn_color, {}}))));
  CHECK_HAS(world.notes, "over a plain colour");
  CHECK(world.share("grass") >= 15);
  CHECK(world.see_through_pixels == 0);
}

TEST_CASE("an overlay keeps its shores when fences are all that could lie on it") {
  const Scratch folder;
  const TileRows art =
      drawn_layout("blob-12x4", {lawn_color, {}}) + drawn_layout("edges", {soil_color, {}});
  const StartedWorld world(folder, folder.write("pasture.png", sheet_of(art)));
  CHECK_HAS(world.notes, "the world has grass, dirt, over a plain colour");
  CHECK(world.share("grass") <= 60);
}

TEST_CASE("all complete sets are used, and an unfinished one is named") {
  const StartedWorld world(Scratch(), starter_case("three.tsx"));
  CHECK_HAS(world.notes, "left out the set \"unfinished\"");
  CHECK_HAS(world.text, R"("wangset": "ponds")");
  CHECK_HAS(world.text, R"("wangset": "paths")");
  CHECK(world.share("dirt") >= 8);
  CHECK(world.see_through_pixels == 0);

  // The paths draw their own grass, which must never cover a pond or its bank.
  const Map map = generate(world.recipe, 3, {0, 0, 64, 64});
  int covered = 0;
  int water = 0;
  for_each_in(map.window, [&](int x, int y) {
    const Names& below = world.recipe.catalog.tile(map.layers[0].cells(x, y)).terrains;
    water += below == Names{"water"};
    covered += below != Names{"grass"} && map.layers[1].cells(x, y) != 0;
  });
  CHECK(water > 200);
  CHECK(covered == 0);
}

TEST_CASE("an edge set is drawn as lines one cell wide, which keep off the water") {
  const Scratch folder;
  const StartedWorld world(
      folder, folder.write("farm.png", sheet_of(drawn_layout("box") +
                                                drawn_layout("edges", {soil_color, {}}))));
  const Map map = generate(world.recipe, 1, {0, 0, 64, 64});
  REQUIRE(map.layers.size() == 2);
  const Cells& lines = map.layers[1].cells;
  int drawn = 0;
  int wrong = 0;
  for_each_in({0, 0, 63, 63}, [&](int x, int y) {
    if (lines(x, y) == 0) return;
    ++drawn;
    wrong += lines(x + 1, y) != 0 && lines(x, y + 1) != 0 && lines(x + 1, y + 1) != 0;
    wrong += world.recipe.catalog.tile(map.layers[0].cells(x, y)).terrains != Names{"grass"};
  });
  CHECK(drawn > 100);
  CHECK(wrong == 0);
}

TEST_CASE("plain tiles outnumber variants to which a tileset gives the same weight") {
  const Scratch folder;
  Image sheet = decode_image(read_file(starter_case("land.png")), "");
  sheet.paste(sheet.crop({0, 0}, {16, 16}), {0, 32});
  sheet.paste(Image({6, 6}, {255, 255, 0, 255}), {5, 37});
  folder.write("land.png", sheet);
  const std::string plain = R"(<wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>)";
  const StartedWorld world(
      folder, folder.write("three.tsx", replaced(read_file(starter_case("three.tsx")), plain,
                                                 plain + replaced(plain, "\"0\"", "\"32\""))));
  const Map map = generate(world.recipe, 1, {0, 0, 64, 64});
  const auto count = [&](TileId id) {
    return std::ranges::count(map.layers[0].cells.values(), id);
  };
  CHECK(count(33) > 0);
  CHECK(count(1) > 3 * count(33));
}

TEST_CASE("art that gives no world is refused, with what to do, and nothing is written") {
  const Scratch folder;
  folder.write("clutter.png", sheet_of(amid_clutter({})));
  folder.write("flat.png", Image({64, 64}, lawn_color));
  folder.write("dot.png", Image({1, 1}));
  for (const std::string name : {"clutter.png", "flat.png", "dot.png"}) {
    const Result result = run(folder, "init -o start --from " + name);
    CHECK(result.status == 2);
    CHECK_HAS(result.err, "shows no autotile");
    CHECK_HAS(result.err, "--tile 16x16");
  }
  CHECK_HAS(run(folder, "init -o start --from flat.png --tile 100x100").err,
            "too small for one tile");
  folder.write(
      "flat.tsx",
      R"(<tileset name="flat" tilewidth="16" tileheight="16"><image source="flat.png"/><wangsets>
    <wangset name="lawn"><wangcolor name="grass"/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets></tileset>)");
  CHECK_HAS(run(folder, "init -o start --from flat.tsx").err,
            "left out the set \"lawn\": a patch needs");
  CHECK_HAS(run(folder, "init -o start --from flat.tsx --tile 8x8").err, "are for a sheet");
  CHECK(!fs::exists(folder / "start"));
}

TEST_CASE("a tile size that is given is used, even an oblong one") {
  const Scratch folder;
  const Image square = sheet_of(drawn_layout("box"));
  Image wide({2 * square.size().width, square.size().height});
  for_each_in({0, 0, wide.size().width, wide.size().height},
              [&](int x, int y) { wide(x, y) = square(x / 2, y); });
  const StartedWorld world(folder, folder.write("a \"wide\" pond.png", wide), "--tile 32x16");
  CHECK(world.recipe.cell.size == Size{32, 16});
  CHECK(world.share("water") >= 10);
}
