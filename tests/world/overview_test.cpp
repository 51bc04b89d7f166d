// An overview shows every Nth cell, or a likeness of it.
#include "world/overview.h"

#include <doctest/doctest.h>

#include "codecs/image_reader.h"
#include "support/geography.h"
#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("noise, sketches, thresholds and kinds that cannot skip cells are exact at any stride") {
  const Recipe recipe = load(
      fmt::format(R"x("stages": [
    {{"name": "a", "kind": "noise", "period": [50, 23], "octaves": 6, "warp": 9, "ridges": true}},
    {{"name": "b", "kind": "noise", "type": "value", "period": 7, "wrap": [90, 0]}},
    {{"name": "c", "kind": "sketch", "file": {}, "size": [81, 63], "wrap": true}},
    {{"name": "d", "kind": "automaton"}},
    {{"name": "e", "kind": "field", "value": "rank(a) * b + c / 4 - is(d, wall) / 8 + (x - y) / 2147483647"}}],
    "layers": ["a", "b", "c", "d", "e"])x",
                  json_string((project_dir() / "tests/format2/worlds/art/hill.png").string())));
  for (const Rect window :
       {Rect{-131, -70, 300, 200}, Rect{world_limit - 299, -world_limit, 300, 200}}) {
    const Map map = generate(recipe, 5, window);
    for (const int stride : {1, 3, 16, 70}) {
      const Overview overview = make_overview(recipe, {5}, window, stride, 2);
      int differing = 0;
      for (std::size_t i = 0; i < map.layers.size(); ++i) {
        for_each_in(overview.nodes, [&](int x, int y) {
          differing +=
              overview.layers[i].cells(x, y) != map.layers[i].cells(x * stride, y * stride);
        });
      }
      CHECK(overview.nodes.width >= 300 / stride);
      CHECK_MESSAGE(differing == 0, stride);
    }
  }
}

TEST_CASE("a narrow shore has about its share of an overview") {
  const Recipe recipe = load(
      R"x("stages": [{"name": "height", "kind": "noise", "period": 100, "octaves": 2}, {"kind": "classify", "rules": [
    {"class": "sea", "where": "height < 0.5"}, {"class": "beach", "where": "distance(height < 0.5, 4) <= 3"}]}])x");
  const Rect window{0, 0, 1000, 1000};
  const double share = shares(generate(recipe, 1, window).layers[0].cells)[2];
  CHECK(shares(make_overview(recipe, {1}, window, 8, 1).layers[0].cells)[2] ==
        doctest::Approx(share).epsilon(0.25).scale(0));
}

TEST_CASE("an overview has all the sites of its window") {
  const Recipe recipe = load_recipe({sample_world("roads")});
  const Rect window{-203, -101, 500, 300};
  const Objects sites = layer_of(generate(recipe, 1, window), "villages").objects.all();
  const Overview overview = make_overview(recipe, {1}, window, 4, 2);
  CHECK(std::ranges::is_permutation(overview.sites, sites));
  CHECK(shares(overview.layers[0].cells)[1] > 0.03);
  CHECK(make_overview(recipe, {1}, window, 8, 1).unmarked == Names{"villages"});
}

TEST_CASE("--stride writes a picture with a legend, of a window past the usual limit") {
  const Scratch folder;
  folder.write("w.json", R"({"format": 2, "stages": [{"kind": "noise", "period": 9000}]})");
  succeed(folder, "generate w.json --seed 1 --size 100000x50000 --stride 500 --scale 3");
  const Size size = decode_image(folder.read("out/overview.png"), "overview").size();
  CHECK(size.width > 600);
  CHECK(size.width < 800);
  CHECK(
      succeed(folder, "generate w.json --seed 1 --size 100000x50000 --stride 500 --scale 3 -o -") ==
      folder.read("out/overview.png"));
  CHECK_HAS(run(folder, "generate w.json --size 100000x50000 --stride 2").err,
            "give --stride 13 or more");
  CHECK_HAS(run(folder, "generate w.json --stride 200").err, "give a larger --size");
  CHECK_HAS(run(folder, "generate w.json --stride 2 --format json").err,
            "the only --format is png");
  CHECK_HAS(run(folder, "generate caves --size 100000x50000 --stride 500").err,
            "cannot skip cells");
}
