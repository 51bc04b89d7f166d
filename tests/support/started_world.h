// The world that `init --from` gives for some art, measured.
#pragma once

#include <doctest/doctest.h>

#include "draw/render.h"
#include "support/program.h"

namespace seedmap::test {

struct StartedWorld {
  /// What `init` said, and the parameter file that it wrote.
  std::string notes;
  std::string text;
  Recipe recipe;
  /// The percentage of cells whose topmost tile of a terrain set is wholly of that terrain.
  std::map<std::string, int> shares;
  std::int64_t see_through_pixels = 0;

  StartedWorld(const Scratch& folder, const fs::path& art, const std::string& options = "") {
    const Result result = run(folder, "init -o start --from '" + art.string() + "' " + options);
    REQUIRE_MESSAGE(result.status == 0, result.err);
    notes = result.err;
    const fs::path file = folder / "start" / art.filename().replace_extension(".json");
    text = read_file(file);
    recipe = load_recipe({file});
    const Map map = generate(recipe, 7, {-50, -50, 100, 100});
    for_each_in(map.window, [&](int x, int y) { ++shares[terrain_at(map, x, y)]; });
    for (auto& share : shares) share.second /= 100;
    const Image picture = render(generate(recipe, 7, {0, 0, 40, 40}), natural_scale(recipe), 1);
    see_through_pixels =
        std::ranges::count_if(picture.pixels(), [](Rgba pixel) { return pixel.alpha < 255; });
  }

  int share(const std::string& terrain) const {
    return shares.contains(terrain) ? shares.at(terrain) : 0;
  }

 private:
  std::string terrain_at(const Map& map, int x, int y) const {
    for (auto layer = map.layers.rbegin(); layer != map.layers.rend(); ++layer) {
      const TileId id = layer->cells(x, y);
      if (id != 0 && !recipe.catalog.tile(id).terrains.empty())
        return recipe.catalog.tile(id).terrains[0];
    }
    return "";
  }
};

}  // namespace seedmap::test
