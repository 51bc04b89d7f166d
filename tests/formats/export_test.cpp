#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "codecs/image_reader.h"
#include "draw/class_colors.h"
#include "draw/render.h"
#include "formats/map_export.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

std::string written(const Map& map, const char* format, std::optional<int> scale = {}) {
  std::string bytes;
  const MapWriter writer(*map.recipe, {{format}, scale, {}});
  MapExport(writer, map.window, [&](const std::string&, const Writer& content) {
    content([&](std::string_view more) { bytes += more; });
  }).add(map, 2);
  return bytes;
}

const std::string layered = R"(
  "catalog": [{"name": "a \"b\"\\", "tiles": {"<é>\n": {"color": "#ff000080", "tags": ["x\ty"]}}}],
  "stages": [{"name": "height", "kind": "noise", "period": 4},
             {"name": "high\"", "kind": "classify", "rules": [{"class": "wa\"ter", "where": {"height": {"above": 0.5}}}]},
             {"name": "tint", "kind": "scatter", "density": 0.5, "tiles": "<é>\n"}],
  "layers": ["height", "high\"", "tint"])";

}  // namespace

TEST_CASE("map.json holds every cell, one row to a line, and keeps names as text") {
  const Recipe recipe = load(layered);
  const Map map = generate(recipe, 4294967295, {-3, 5, 300, 200});
  const std::string text = written(map, "json");
  const Json json = Json::parse(text);
  CHECK(json["format"] == 1);
  CHECK(json["seed"] == 4294967295);
  CHECK(json["origin"] == Json{-3, 5});
  CHECK(json["size"] == Json{300, 200});
  CHECK(json["tiles"][0] == Json{{"id", 1},
                                 {"tileset", "a \"b\"\\"},
                                 {"index", 0},
                                 {"name", "<é>\n"},
                                 {"orientation", 0},
                                 {"tags", {"x\ty"}},
                                 {"terrains", Json::array()}});
  CHECK(json["layers"][1]["name"] == "high\"");
  CHECK(json["layers"][1]["classes"] == Json{"wa\"ter"});
  for (std::size_t i = 0; const char* type : {"field", "classes", "tiles"}) {
    std::vector<int> expected(map.layers[i].cells.values().begin(),
                              map.layers[i].cells.values().end());
    for (int& value : expected) value -= i == 1;
    CHECK(json["layers"][i]["type"] == type);
    CHECK((json["layers"][i++]["data"] == expected));
  }
  const Names lines = split(text, "\n");
  CHECK(std::count_if(lines.begin(), lines.end(), [](const std::string& line) {
          return split(line, ",").size() >= 300;
        }) == 600);
}

TEST_CASE("the picture shows fields as greys and classes as colours, under translucent tiles") {
  const Recipe recipe = load(layered);
  const Map map = generate(recipe, 1, {-3, 5, 30, 20});
  const Image picture = decode_image(written(map, "png", 3), "map.png");
  REQUIRE(picture.size() == Size{90, 60});
  int wrong = 0;
  for_each_in({0, 0, 90, 60}, [&](int u, int v) {
    const auto value = [&](int layer) { return map.layers[layer].cells(u / 3 - 3, v / 3 + 5); };
    const double below = value(1) ? class_colors({"wa\"ter"})[0].red : value(0) >> 8;
    const double red = value(2) ? 128 + below * 127 / 255 : below;
    wrong += std::abs(picture(u, v).red - red) > 0.5 || picture(u, v).alpha != 255;
  });
  CHECK(wrong == 0);
}

TEST_CASE(
    "art is drawn pixel for pixel at its own size, repeated when larger and averaged when "
    "smaller") {
  const Scratch folder;
  Image tile({2, 4});
  tile(0, 0) = {200, 0, 0, 255};
  tile(1, 1) = {0, 100, 0, 255};
  folder.write("tile.png", tile);
  const Recipe recipe = folder.load(R"("catalog": [{"file": "tile.png", "tile": [2, 4]}],
                                       "stages": [{"kind": "scatter", "density": 1, "tiles": "0"}])");
  const Map map = generate(recipe, 1, {0, 0, 2, 2});
  CHECK(decode_image(written(map, "png"), "").crop({2, 4}, {2, 4}).pixels() == tile.pixels());
  CHECK(render(map, 4, 1)(3, 3) == tile(1, 1));
  CHECK(render(map, 1, 1)(0, 0) == Rgba{100, 50, 0, 128});
}

TEST_CASE("no two classes share a colour") {
  Names classes = {"water", "waterfall"};
  while (classes.size() < max_classes) classes.push_back(std::to_string(classes.size()));
  std::set<std::uint32_t> colors;
  for (const Rgba color : class_colors(classes)) colors.insert(std::bit_cast<std::uint32_t>(color));
  CHECK(colors.size() == classes.size());
}
