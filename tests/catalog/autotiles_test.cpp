// A catalog entry's `autotiles`, and the warning about a sheet's gaps.
#include <doctest/doctest.h>

#include <set>

#include "catalog/autotiles/layouts.h"
#include "codecs/image_reader.h"
#include "draw/render.h"
#include "support/drawn_sheets.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

std::string with_autotiles(const std::string& autotiles, const std::string& more_keys = "") {
  return R"("catalog": [{"file": "sheet.png", "tile": [16, 16], "autotiles": [)" + autotiles + "]" +
         more_keys + R"(}],
    "stages": [{"name": "coin", "kind": "automaton", "fill": 0.6, "steps": 0, "classes": ["grass", "water"]},
               {"name": "ground", "kind": "wfc", "follow": "coin"}])";
}

std::string pond_line(const std::string& layout, const std::string& more_keys = "") {
  return R"({"layout": ")" + layout + R"(", "at": 0, "inside": "water", "outside": "grass")" +
         more_keys + "}";
}

/// The pixel pairs across tile borders that have grass on one side only. The art has no rim along a
/// border, so only a wrong tile makes one.
int torn_pixels(const Image& picture) {
  int torn = 0;
  const auto is_torn = [](Rgba first, Rgba second) {
    return (first == lawn_color) != (second == lawn_color);
  };
  for_each_in({0, 0, picture.size().width, picture.size().height}, [&](int x, int y) {
    torn += x > 0 && x % 16 == 0 && is_torn(picture(x - 1, y), picture(x, y));
    torn += y > 0 && y % 16 == 0 && is_torn(picture(x, y - 1), picture(x, y));
  });
  return torn;
}

autotiles::Mask water_mask(const Adjacency& rules, const Shape& shape) {
  autotiles::Mask mask = 0;
  for (int position = 0; position < 8; ++position) {
    const int terrain = shape.terrains[position];
    if (terrain != 0 && rules.terrains[terrain - 1] == "water") mask |= 1 << position;
  }
  return rules.on_edges ? mask : autotiles::with_edges(mask);
}

}  // namespace

TEST_CASE("every layout gives a whole set, whose tiles look as their terrains say and join up") {
  for (const autotiles::Layout& layout : autotiles::layouts()) {
    if (layout.name == "plain" || layout.name == "a4") continue;
    CAPTURE(layout.name);
    const Scratch folder;
    folder.write("sheet.png", sheet_of(drawn_layout(layout.name)));
    const Recipe recipe = folder.load(with_autotiles(pond_line(layout.name)));
    CHECK(recipe.warnings.empty());
    const Adjacency& rules = recipe.catalog.tilesets()[0].rules.at(0);
    CHECK(rules.shapes.size() == (layout.joins == autotiles::Joins::Blob ? 47 : 16));
    for (const Shape& shape : rules.shapes) {
      const autotiles::Mask mask = water_mask(rules, shape);
      const Image expected = mask == 0 ? Image({16, 16}, lawn_color) : Brush().tile(mask);
      CHECK_MESSAGE((recipe.catalog.tile(static_cast<TileId>(shape.tiles[0])).picture == expected),
                    mask);
    }
    CHECK(torn_pixels(render(generate(recipe, 1, {-8, -8, 24, 24}), 16, 1)) == 0);
  }
}

TEST_CASE("the layouts that artists draw as one picture are one") {
  for (const std::string layout : {"corners", "edges", "blob-7x7"}) {
    Image sheet = sheet_of(drawn_layout(layout));
    std::ranges::replace(sheet.pixels(), Rgba{}, lawn_color);
    CHECK_MESSAGE(torn_pixels(sheet) == 0, layout);
  }
}

TEST_CASE("a box takes the inner corners, the middle and the size that it is given") {
  const Scratch folder;
  TileRows rows = drawn_layout("box");
  for (std::vector<Image>& row : rows) row.insert(row.begin() + 1, Image(row[1]));
  folder.write("sheet.png", sheet_of(rows));
  const Recipe recipe = folder.load(with_autotiles(
      pond_line("box", R"(, "size": [4, 3], "middle": 8, "inner": [11, 10, 4, 5])")));
  std::map<autotiles::Mask, std::vector<int>> ids;
  const Adjacency& rules = recipe.catalog.tilesets()[0].rules[0];
  for (const Shape& shape : rules.shapes) ids[water_mask(rules, shape)] = shape.tiles;
  CHECK(ids[124] == std::vector{2, 3});
  CHECK(ids[255] == std::vector{9});
  CHECK(ids[127] == std::vector{12});
  CHECK(torn_pixels(render(generate(recipe, 1, {0, 0, 24, 24}), 16, 1)) == 0);
}

TEST_CASE("a high cliff ends upright in a pieced inner corner") {
  // Water with a cliff of 8 pixels at its foot, and an outline of 1 elsewhere.
  Image sheet({48, 48}, soil_color);
  sheet.paste(Image({46, 39}, pond_color), {1, 1});
  const Scratch folder;
  folder.write("sheet.png", sheet);
  const Recipe recipe = folder.load(with_autotiles(pond_line("box")));
  const Adjacency& rules = recipe.catalog.tilesets()[0].rules[0];
  const auto notched = std::ranges::find(
      rules.shapes, 223, [&](const Shape& shape) { return water_mask(rules, shape); });
  REQUIRE(notched != rules.shapes.end());
  const Image& corner = recipe.catalog.tile(static_cast<TileId>(notched->tiles[0])).picture;
  CHECK(std::ranges::count(corner.pixels(), soil_color) == 8);
  CHECK(corner(0, 8) == soil_color);
  CHECK(corner(0, 15) == soil_color);
}

TEST_CASE("an A1 block is animated, and an A4 block shows its face to the south alone") {
  const Scratch folder;
  folder.write("sheet.png", sheet_of(drawn_layout("a1")));
  const Recipe water = folder.load(with_autotiles(pond_line("a1")));
  const Tileset& tileset = water.catalog.tilesets()[0];
  const Tile& whole = water.catalog.tile(water.catalog.find_tile_or_terrain("water", {}));
  std::vector<int> frames = {0, 1, 2, 1};
  REQUIRE(whole.details.child("animation").children.size() == frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const int index = whole.details.child("animation").children[i].integer("tileid", 0, max_tiles);
    CHECK((tileset.tiles[index].picture == Brush{.frame = frames[i]}.tile(255)));
  }

  const TileRows wall = drawn_layout("a4");
  folder.write("sheet.png", sheet_of(wall));
  const Recipe walls = folder.load(with_autotiles(pond_line("a4")));
  const Adjacency& rules = walls.catalog.tilesets()[0].rules[0];
  CHECK(rules.shapes.size() == 16);
  for (const Shape& shape : rules.shapes) {
    const Image& picture = walls.catalog.tile(static_cast<TileId>(shape.tiles[0])).picture;
    const autotiles::Mask mask = water_mask(rules, shape);
    const bool has_face = picture.crop({0, 8}, {16, 8}) == wall[4][0].crop({0, 8}, {16, 8});
    CHECK_MESSAGE(has_face == (mask != 0 && !autotiles::is_inside(mask, 2 * Bottom)), mask);
  }
}

TEST_CASE("autotiles that share a terrain make one set, and one on nothing has its own") {
  const Scratch folder;
  folder.write("sheet.png", sheet_of(drawn_layout("box") + drawn_layout("minitiles", {soil_color}) +
                                     drawn_layout("minitiles", {soil_color, {}})));
  const Recipe recipe = folder.load(with_autotiles(
      R"({"layout": "plain", "at": 13, "variants": [14], "inside": "Grass"},)" + pond_line("box") +
      R"(, {"layout": "minitiles", "at": 15, "inside": "soil", "outside": "grass"}, {"layout": "minitiles", "at": 20, "inside": "heap"})"));
  const Tileset& tileset = recipe.catalog.tilesets()[0];
  REQUIRE(tileset.rules.size() == 2);
  CHECK(tileset.rules[0].name == "water");
  CHECK(tileset.rules[0].terrains == Names{"Grass", "water", "soil"});
  CHECK(tileset.rules[0].shapes.size() == 31);
  CHECK(tileset.rules[1].terrains == Names{"heap", "none"});
  CHECK(tileset.rules[1].shapes.size() == 47);
  CHECK(tileset.tiles[14].weight * 10 < tileset.tiles[13].weight);
}

TEST_CASE("an autotile that cannot be is refused, with the cause") {
  const Scratch folder;
  folder.write("sheet.png", sheet_of(drawn_layout("box")));
  const auto fault = [&](const std::string& line) { return folder.refusal(with_autotiles(line)); };
  CHECK_HAS(fault(pond_line("corners")), "runs off the sheet, which has 5 x 3 tiles");
  CHECK_HAS(fault(pond_line("corners-binary")), "runs off the sheet");
  CHECK_HAS(fault(replaced(pond_line("box"), "0", "3")),
            "from tile 3, the layout \"box\" runs off");
  CHECK_HAS(fault(pond_line("box", R"(, "inner": [1, 2, 3, 15])")), "there is no tile 15");
  CHECK_HAS(fault(pond_line("a2", R"(, "size": [4, 4])")), "only a box takes this");
  CHECK_HAS(fault(pond_line("plain")), "a plain tile has no outside");
  CHECK_HAS(fault(replaced(pond_line("box"), "grass", "Water")), "are both \"water\"");
  CHECK_HAS(
      fault(R"({"layout": "box", "at": 0, "inside": "none", "outside": "grass", "variants": [1]})"),
      "nothing has no variants");
  CHECK_HAS(
      refusal(
          R"("catalog": [{"tiles": {"a": "#fff"}, "autotiles": []}], "stages": [{"kind": "noise"}])"),
      "cut from one picture");
}

TEST_CASE("a sheet whose size suggests a forgotten spacing or margin gets a warning") {
  const Scratch folder;
  const auto warnings = [&](const Image& sheet, const std::string& keys) {
    folder.write("sheet.png", sheet);
    return join(folder
                    .load(R"("catalog": [{"file": "sheet.png", "tile": [16, 16])" + keys +
                          R"(}], "stages": [{"kind": "noise"}])")
                    .warnings,
                "\n");
  };
  const TileRows box = drawn_layout("box");
  CHECK_HAS(warnings(sheet_of(box, 0, 1), ""), R"("margin": 0, "spacing": 1)");
  CHECK_HAS(warnings(sheet_of(box, 1, 2), R"(, "spacing": 1)"), R"("margin": 1, "spacing": 2)");
  CHECK(warnings(sheet_of(box, 1, 2), R"(, "margin": 1, "spacing": 2)").empty());
  CHECK(warnings(sheet_of(box), "").empty());
  // A strip of waste, with which a spacing of 2 would fit by chance.
  Image padded({88, 52});
  padded.paste(sheet_of(box), {0, 0});
  CHECK(warnings(padded, "").empty());
  CHECK(warnings(Image({80, 55}, lawn_color), "").empty());
}

TEST_CASE("the manual's pictures are those of the layouts") {
  for (const std::string& layout : autotiles::layout_names()) {
    if (layout == "plain") continue;
    const Scratch folder;
    const std::string name = "samples/layouts/" + layout + ".png";
    const Image drawn = sheet_of(drawn_layout(layout, {.side = 32}), 0, 1);
    const bool is_current = fs::exists(project_dir() / name) &&
                            decode_image(read_file(project_dir() / name), name) == drawn;
    const fs::path fresh = program_path().parent_path() / (layout + ".png");
    if (!is_current)
      fs::copy(folder.write("drawn.png", drawn), fresh, fs::copy_options::overwrite_existing);
    CHECK_MESSAGE(is_current, "copy ", fresh.string(), " to ", name);
    CHECK_HAS(read_file(project_dir() / "docs/sheets.md"), name);
  }
}

TEST_CASE("the parts of a pieced tile say where each of its pixels came from") {
  const auto is_within = [](const std::vector<Pixel>& outline, int x, int y) {
    std::set<bool> sides;
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const Pixel from = outline[i];
      const Pixel to = outline[(i + 1) % outline.size()];
      const int side =
          (to.x - from.x) * (2 * (y - from.y) + 1) - (to.y - from.y) * (2 * (x - from.x) + 1);
      if (side != 0) sides.insert(side > 0);
    }
    return sides.size() == 1;
  };
  for (const std::string layout : {"box", "minitiles", "a1", "a2", "a4"}) {
    CAPTURE(layout);
    Image sheet = sheet_of(drawn_layout(layout));
    // No two pixels are alike.
    for_each_in({0, 0, sheet.size().width, sheet.size().height}, [&](int x, int y) {
      sheet(x, y).red = static_cast<std::uint8_t>(x);
      sheet(x, y).green = static_cast<std::uint8_t>(y);
    });
    const Scratch folder;
    folder.write("sheet.png", sheet);
    const Recipe recipe = folder.load(with_autotiles(pond_line(layout)));
    const std::vector<Tile>& tiles = recipe.catalog.tilesets()[0].tiles;
    int pieced = 0;
    int strays = 0;
    for (const Tile& tile : tiles) {
      if (tile.parts.empty()) continue;
      ++pieced;
      for_each_in({0, 0, 16, 16}, [&](int x, int y) {
        strays += std::ranges::none_of(tile.parts, [&](const TilePart& part) {
          return is_within(part.outline, x, y) &&
                 tiles[part.index].picture(x - part.shift.x, y - part.shift.y) ==
                     tile.picture(x, y);
        });
      });
    }
    CHECK(pieced >= 6);
    CHECK(strays == 0);
  }
}
