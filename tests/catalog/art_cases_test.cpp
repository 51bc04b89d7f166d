// Tilesets that seedmap 0.1.0 refused, or drew wrongly without a word.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace art_cases_test {

Recipe in_format_2(const fs::path& file) { return load_recipe({file}, {"format=2"}); }

std::int64_t count_of(const MapLayer& layer, int value) {
  return std::ranges::count(layer.cells.values(), value);
}

TEST_CASE("a pond that lacks tiles is drawn with a warning that names them, and fails its check") {
  for (const auto& [name, file, words] :
       {std::array{"nine-slice", "nine.json", "plain grass"},
        {"nine-slice", "ten.json", "grass only at the top left"},
        {"one-corner-missing", "missing.json", "water only at the bottom right"},
        {"one-corner-missing", "mistyped.json", "water only at the bottom right"}}) {
    const Scratch folder;
    folder.copy_case(name);
    const Result checked = run(folder, fmt::format("check {} --set format=2", file));
    CHECK(checked.status == 1);
    CHECK_HAS(checked.err, words);

    const Recipe recipe = in_format_2(folder / file);
    const Map map = generate(recipe, 1, {0, 0, 48, 32});
    const auto wet = std::ranges::count_if(map.layers[0].cells.values(), [&](TileId tile) {
      return tile != 0 && find_name(recipe.catalog.tile(tile).terrains, "water");
    });
    // The layout has 39% water, and a pond's rim takes some of that.
    CHECK(wet > map.window.area() / 10);
    CHECK(wet < map.window.area() / 2);
  }
}

TEST_CASE("every cell of a house is blocked") {
  const Scratch folder;
  folder.copy_case("footprint-tags");
  const Recipe recipe = in_format_2(folder / "houses.json");
  const Map map = generate(recipe, 1, {0, 0, 16, 12});
  CHECK(count_of(map.layers[0], 1) == 24);
  CHECK(count_of(map.layers[1], 0) == map.window.area() - 24);
}

TEST_CASE("a set with hexadecimal Wang ids starts a world") {
  const Scratch folder;
  folder.copy_case("old-hex-wangid");
  const Result started = run(folder, "init --from hex.tsx -o start");
  CHECK_HAS(started.out + started.err, "grass, water");
  succeed(folder, "generate start/hex.json --seed 1 --size 16x16");
}

}  // namespace art_cases_test
