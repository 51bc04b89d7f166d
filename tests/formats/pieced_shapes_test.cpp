// The collision shapes that exports give to pieced tiles.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "formats/outlines.h"
#include "support/drawn_sheets.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

bool outline_holds(const Outline& outline, ShapePoint point) {
  bool holds = false;
  for (ShapePoint from = outline.back(); const ShapePoint to : outline) {
    const double share = (point.imag() - from.imag()) / (to.imag() - from.imag());
    if ((from.imag() < point.imag()) != (to.imag() < point.imag()))
      holds ^= from.real() + share * (to.real() - from.real()) < point.real();
    from = to;
  }
  return holds;
}

/// A comb with three teeth, which differs from tile to tile.
Outline comb_of(int index) {
  const double top = 1 + index % 5;
  const double back = 10 + index % 3;
  return {{1, top},   {4, top},   {4, back}, {6, back}, {6, top}, {10, top},
          {10, back}, {12, back}, {12, top}, {15, top}, {15, 14}, {1, 14}};
}

/// In its sheet, a pixel is opaque white just where its tile's shape covers it.
struct CombWorld : Scratch {
  explicit CombWorld(const std::string& layout, const std::string& note = "", int lines = 1) {
    Image sheet = sheet_of(drawn_layout(layout));
    const int columns = sheet.size().width / 16;
    for_each_in({0, 0, sheet.size().width, sheet.size().height}, [&](int x, int y) {
      if (outline_holds(comb_of(y / 16 * columns + x / 16), {x % 16 + 0.5, y % 16 + 0.5}))
        sheet(x, y) = {255, 255, 255, 255};
    });
    write("sheet.png", sheet);
    std::string tiles;
    for (int index = 0; index < sheet.size().area() / 256; ++index) {
      Names points;
      for (const ShapePoint at : comb_of(index))
        points.push_back(fmt::format("{},{}", at.real() - 3, at.imag()));
      tiles += fmt::format(R"(<tile id="{}"><objectgroup><object type="wall" x="3" y="0">
        <properties><property name="note" value="{}"/></properties><polygon points="{}"/>
        </object><object x="2" y="2"><point/></object></objectgroup></tile>)",
                           index, note, join(points, " "));
    }
    write("set.tsx", R"(<tileset tilewidth="16" tileheight="16"><image source="sheet.png"/>)" +
                         tiles + "</tileset>");
    const Names autotiles(lines, R"({"layout": ")" + layout +
                                     R"(", "at": 0, "inside": "water", "outside": "grass"})");
    write("w.json", R"({"format": 2, "size": [4, 4], "stages": [{"kind": "noise"}],
      "catalog": [{"file": "set.tsx", "autotiles": [)" +
                        join(autotiles, ", ") + "]}]}");
  }
};

Outline outline_in_tiled(const Json& object) {
  const ShapePoint at{object["x"].get<double>(), object["y"].get<double>()};
  const double width = object["width"];
  const ShapePoint down{0, object["height"].get<double>()};
  if (!object.contains("polygon")) return {at, at + width, at + width + down, at + down};
  Outline outline;
  for (const Json& point : object["polygon"])
    outline.push_back(at + ShapePoint{point["x"].get<double>(), point["y"].get<double>()});
  return outline;
}

/// As a TileSet of Godot spells it.
std::string packed_points(const Outline& outline) {
  Names numbers;
  for (const ShapePoint at : outline)
    numbers.push_back(fmt::format("{}, {}", at.real() - 8, at.imag() - 8));
  return "PackedVector2Array(" + join(numbers, ", ") + ')';
}

}  // namespace

TEST_CASE("an exported pieced tile is solid just where its picture shows a solid part") {
  for (const std::string layout : {"box", "minitiles", "a1", "a2", "a4"}) {
    CAPTURE(layout);
    const CombWorld folder(layout, "hard");
    succeed(folder, "generate w.json --seed 1 --format tmj,tscn");
    const Recipe recipe = load_recipe({folder / "w.json"});
    const std::string godot = folder.read("out/atlas/tileset.tres");
    const Json map = read_json(folder / "out/map.tmj");
    int pieced = 0;
    int wrong = 0;
    for (const Json& entry : map["tilesets"][0]["tiles"]) {
      const Tile& tile = recipe.catalog.tilesets()[0].tiles.at(entry["id"]);
      if (tile.parts.empty()) continue;
      ++pieced;
      std::vector<Outline> outlines;
      for (const Json& object : entry.at("objectgroup").at("objects")) {
        outlines.push_back(outline_in_tiled(object));
        wrong += object["type"] != "wall" || object["properties"][0]["value"] != "hard";
        wrong += godot.find(packed_points(outlines.back())) == std::string::npos;
      }
      for_each_in({0, 0, 16, 16}, [&](int x, int y) {
        const auto covers = [&](ShapePoint nudge) {
          return std::ranges::count_if(outlines, [&](const Outline& outline) {
            return outline_holds(outline, ShapePoint{x + 0.5, y + 0.5} + nudge);
          });
        };
        // A slanting cut may run through the pixel's middle.
        const int expected = tile.picture(x, y) == Rgba{255, 255, 255, 255};
        wrong += covers({0.05, 0.02}) != expected && covers({-0.05, -0.02}) != expected;
      });
    }
    CHECK(pieced >= 6);
    CHECK(wrong == 0);
  }
}

TEST_CASE("a cut leaves separate pieces of a concave shape, and none of one that it only touches") {
  const std::vector<Pixel> upper = {{0, 0}, {16, 0}, {16, 8}, {0, 8}};
  for (Outline comb = comb_of(0); const int turn : {0, 1}) {
    if (turn == 1) std::reverse(comb.begin(), comb.end());
    const std::vector<Outline> teeth = pieces_within(comb, {}, upper);
    REQUIRE(teeth.size() == 3);
    for (const Outline& tooth : teeth) CHECK(tooth.size() == 4);
    // The cut runs along the roots of the teeth, and then along their tips.
    CHECK(pieces_within(comb, {0, -2}, upper).size() == 3);
    CHECK(pieces_within(comb, {0, 7}, upper).empty());
    CHECK(pieces_within(comb, {0, -10}, upper).at(0).size() == 4);
  }
}

TEST_CASE("shapes that are too large to copy into every pieced tile are refused") {
  const CombWorld folder("a2", std::string(50'000, 'x'), 4);
  const Result result = run(folder, "generate w.json --seed 1 --format tmx");
  CHECK(result.status == 2);
  CHECK_HAS(result.err, "limit of 16 MiB of collision shapes");
}
