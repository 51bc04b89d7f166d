// Small pictures that steer a world.
#include <doctest/doctest.h>

#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// Blue, with a green square of 4 x 4 pixels and one red pixel.
Image doodle() {
  Image picture({12, 8}, {0, 0, 255, 255});
  picture.paste(Image({4, 4}, {0, 250, 5, 255}), {2, 2});
  picture(9, 4) = {255, 0, 0, 255};
  return picture;
}

std::string sketch_stage(const std::string& keys) {
  return fmt::format(
      R"("size": [240, 160], "stages": [{{"kind": "sketch", "file": "doodle.png"{}}}])", keys);
}

const std::string three_colours = R"(, "classes": {"sea": "#00f", "land": "#0f0", "fire": "#f00"})";

}  // namespace

TEST_CASE("a sketch fills the window, keeps a lone pixel, and has its border's colour beyond") {
  const Scratch folder;
  folder.write("doodle.png", doodle());
  const Recipe recipe = folder.load(sketch_stage(three_colours + R"(, "warp": 0)"));
  CHECK(recipe.warnings.empty());
  const Map map = generate(recipe, 1, {-100, -100, 440, 360});
  CHECK(name_at(map, 0, 80, 80) == "land");
  CHECK(name_at(map, 0, 40, 80) == "land");
  CHECK(name_at(map, 0, 39, 80) == "sea");
  CHECK(name_at(map, 0, 41, 41) == "sea");
  CHECK(name_at(map, 0, 190, 90) == "fire");
  CHECK(name_at(map, 0, -100, 80) == "sea");
}

TEST_CASE("each seed roughens a sketch in its own way, by no more than its warp") {
  const Scratch folder;
  folder.write("doodle.png", doodle());
  const Recipe recipe = folder.load(sketch_stage(three_colours + R"(, "warp": 12)"));
  const Map first = generate(recipe, 1, {0, 0, 140, 160});
  CHECK_FALSE(same_cells(first.layers[0].cells, generate(recipe, 2, first.window).layers[0].cells,
                         first.window));
  int strays = 0;
  for_each_in(first.window, [&](int x, int y) {
    const Rect drawn{40, 40, 80, 80};
    strays += name_at(first, 0, x, y) == "land" ? !drawn.padded(12).contains({x, y})
                                                : drawn.padded(-20).contains({x, y});
  });
  CHECK(strays == 0);
}

TEST_CASE("greys give a smooth field from 0 to 1") {
  const Scratch folder;
  Image picture({8, 3}, {0, 0, 0, 255});
  picture.paste(Image({4, 3}, {255, 255, 255, 255}), {4, 0});
  folder.write("doodle.png", picture);
  const Recipe recipe =
      folder.load(sketch_stage(R"(, "size": [80, 30], "warp": 0, "at": [-40, 0], "wrap": true)"));
  const Map map = generate(recipe, 1, {-20, 1000, 41, 1});
  const auto row = map.layers[0].cells.values();
  CHECK(row.front() == 0);
  CHECK(row.back() == 65535);
  CHECK(std::is_sorted(row.begin(), row.end()));
  CHECK(std::adjacent_find(row.begin(), row.end(), [](int a, int b) { return b - a > 7000; }) ==
        row.end());
}

TEST_CASE("a sketch whose colours are not those named is warned of") {
  const Scratch folder;
  folder.write("doodle.png", doodle());
  CHECK_HAS(join(folder.load(sketch_stage("")).warnings, "\n"), "only its brightness counts");
  const std::string warnings = join(
      folder.load(sketch_stage(R"(, "classes": {"sea": "#00f", "fire": "#f00", "snow": "#fff"})"))
          .warnings,
      "\n");
  CHECK_HAS(warnings, "16 pixels, such as #00fa05");
  CHECK_HAS(warnings, "no pixel of the picture is near this colour");
  CHECK_HAS(folder.refusal(sketch_stage(R"(, "classes": {"sea": "blue"})")), "is not a colour");
}
