// Other people's Tiled files, samples and PNGs.
#include <doctest/doctest.h>
#include <png.h>

#include <nlohmann/json.hpp>

#include "jobs/init/drawn/drawings.h"
#include "jobs/init/drawn/drawn_starter.h"
#include "support/program.h"
#include "support/tiled.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

std::set<fs::path> files_under(const fs::path& folder, const Names& extensions) {
  std::set<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (find_name(extensions, entry.path().extension().string())) files.insert(entry.path());
  }
  return files;
}

std::string with_file(const std::string& keys, const fs::path& file) {
  return replaced(keys, "FILE", json_string(file.string()));
}

/// What `init --from` writes for a tileset.
Recipe starter(const Scratch& folder, const fs::path& tileset) {
  succeed(folder, "init --from '" + tileset.string() + "'");
  return load_recipe({folder / "out" / tileset.filename().replace_extension(".json")});
}

Image read_with_libpng(const fs::path& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  REQUIRE(file);
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, file);
  png_read_png(png, info, PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_STRIP_16 | PNG_TRANSFORM_GRAY_TO_RGB,
               nullptr);
  const int channels = png_get_channels(png, info);
  Image image({static_cast<int>(png_get_image_width(png, info)),
               static_cast<int>(png_get_image_height(png, info))});
  for_each_in({0, 0, image.size().width, image.size().height}, [&](int x, int y) {
    const png_byte* pixel = &png_get_rows(png, info)[y][static_cast<std::size_t>(x) * channels];
    image(x, y) = {pixel[0], pixel[1], pixel[2], channels == 4 ? pixel[3] : png_byte{255}};
  });
  png_destroy_read_struct(&png, &info, nullptr);
  std::fclose(file);
  return image;
}

}  // namespace

TEST_SUITE_BEGIN("real Tiled files" * doctest::skip(data_dir().empty()));

TEST_CASE("every Tiled tileset and map loads, and each with terrains starts a valid, varied map") {
  int started = 0;
  for (const fs::path& file : files_under(data_dir(), {".tsx", ".tsj", ".tmx", ".tmj"})) {
    INFO(file.string());
    const Recipe loaded =
        load(with_file(R"("catalog": [{"file": FILE}], "stages": [{"kind": "noise"}])", file));
    CHECK(loaded.catalog.tile_count() > 0);
    const std::string text = read_file(file);
    if (text.find("<layer") != std::string::npos)
      CHECK(refusal(with_file(R"("stages": [{"kind": "stamp", "stamps": [{"file": FILE}]}])",
                              file)) == "accepted");
    if (text.find("<wangset") == std::string::npos && text.find("<terrain") == std::string::npos)
      continue;
    const Scratch folder;
    ++started;
    if (init::is_drawing(file)) {
      const Starter learned = drawn_starter({{{file}}, folder / "start", 1'000'000});
      const Recipe world = load_recipe({write_starter(learned, folder / "start")});
      const Cells lowest = std::move(generate(world, 1, {0, 0, 64, 64}).layers[0].cells);
      CHECK(std::set(lowest.values().begin(), lowest.values().end()).size() >= 10);
      continue;
    }

    const Recipe recipe = starter(folder, file);
    const Json stage = parse_json(read_file(recipe.file.path), "")["stages"].back();
    const Map map = generate(recipe, 12345, {-64, -64, 128, 128});
    const Grid<Wang> cells =
        listed_terrains(map, map.layers.size() - 1, file, stage.value("wangset", ""));
    CHECK(mismatched_sides(cells) == 0);
    std::map<Wang, int> counts;
    int most = 0;
    for (const Wang& tile : cells.values()) most = std::max(most, ++counts[tile]);
    CHECK(counts.size() >= 14);
    CHECK(most < 0.7 * 128 * 128);
  }
  CHECK(started >= 6);
}

TEST_CASE("both forms of the desert set give the same map") {
  const Recipe now = starter(Scratch(), data_dir() / "tiled/desert.tsx");
  const Recipe before = starter(Scratch(), data_dir() / "tiled-1.4/desert.tsx");
  const Rect window{-64, -64, 128, 128};
  CHECK(same_cells(generate(now, 1, window).layers.back().cells,
                   generate(before, 1, window).layers.back().cells, window));
}

TEST_CASE("every image of PngSuite slices to the pixels that libpng reads") {
  const std::set<fs::path> files = files_under(data_dir() / "pngsuite", {".png"});
  CHECK(files.size() >= 34);
  for (const fs::path& file : files) {
    const Recipe recipe = load(with_file(
        R"("catalog": [{"file": FILE, "tile": [8, 8]}], "stages": [{"kind": "noise"}])", file));
    const Image expected = read_with_libpng(file);
    REQUIRE(recipe.catalog.tile_count() == 16);
    int wrong = 0;
    for_each_in({0, 0, 32, 32}, [&](int x, int y) {
      wrong += recipe.catalog.tilesets()[0].tiles[y / 8 * 4 + x / 8].picture(x % 8, y % 8) !=
               expected(x, y);
    });
    CHECK_MESSAGE(wrong == 0, file.string());
  }
}

TEST_CASE("every 3 x 3 window of a world from one of Gumin's samples occurs in the sample") {
  for (const std::string name : {"Cave", "Dungeon", "Flowers", "Rooms"}) {
    INFO(name);
    const fs::path file = data_dir() / "gumin/samples" / (name + ".png");
    const int symmetry = name == "Flowers" ? 2 : 8;
    const Recipe recipe =
        load(with_file(R"("stages": [{"kind": "wfc", "example": {"file": FILE}}])", file),
             {fmt::format("wfc.example.symmetry={}", symmetry)});
    const auto output =
        windows_of(picture_of(generate(recipe, 1, {-70, -70, 140, 140}), 0, 1), {3, 3});
    const auto sample = windows_of(read_with_libpng(file), {3, 3}, 1, symmetry, true);
    CHECK(std::ranges::includes(sample, output));
    CHECK(output.size() > sample.size() / 2);
  }
}

TEST_CASE("Flowers grows from its ground row") {
  const fs::path file = data_dir() / "gumin/samples/Flowers.png";
  const Image sample = read_with_libpng(file);
  const Rgba sky = sample(0, 0);
  const Rgba soil = sample(0, sample.size().height - 1);
  const std::string keys = with_file(R"("stages": [{"kind": "wfc", "size": [48, 48], "ground": true,
    "example": {"file": FILE, "symmetry": 2}}])",
                                     file);
  for (const bool wraps : {false, true}) {
    const Recipe recipe = load(keys, wraps ? Names{"wfc.wrap=x"} : Names{});
    for (const Seed seed : {1, 2, 3, 4}) {
      INFO("seed ", seed, ", wraps ", wraps);
      Image output = picture_of(generate(recipe, seed, {0, 0, 48, 48}), 0, 1);
      CHECK(std::ranges::includes(windows_of(sample, {3, 3}, 1, 2, true),
                                  windows_of(output, {3, 3})));
      const auto count = [&](Rgba color, int top, int rows) {
        return std::ranges::count(output.crop({0, top}, {48, rows}).pixels(), color);
      };
      CHECK(count(soil, 47, 1) == 48);
      CHECK(count(soil, 0, 46) == 0);
      CHECK(count(sky, 0, 36) < 48 * 36 - 50);
      // Without a wrap, plants may also reach in from the sides.
      if (!wraps) continue;
      const std::function<void(int, int)> uproot = [&](int x, int y) {
        if (y < 0 || y == 48 || std::exchange(output(x % 48, y), sky) == sky) return;
        for_each_in({x % 48 + 47, y - 1, 3, 3}, std::cref(uproot));
      };
      uproot(0, 47);
      CHECK(count(sky, 0, 48) == 48 * 48);
    }
  }
}

TEST_SUITE_END();
