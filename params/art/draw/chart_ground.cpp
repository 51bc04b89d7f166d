// The washes of a chart: its ground and fields, and above them light, shade and the sea's depths.
#include "corner_set.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

constexpr int coats = 4;

/// How many of the `coats` of a wash reach a pixel, as it thins out away from its corners.
int coats_at(Corners corners, Point p, Seed seed) {
  constexpr int side = 2 * tile_size;
  const Point centre = p * 2 + Point{1, 1};
  int share = 0;
  for (int corner = 0; corner < 4; ++corner) {
    const int across = corner % 2 == 1 ? centre.x : side - centre.x;
    const int down = corner / 2 == 1 ? centre.y : side - centre.y;
    share += corners[corner] ? across * down : 0;
  }
  return std::clamp((share * coats + ripple(seed, p, 2) * 4 + side * side / 2) / (side * side), 0,
                    coats);
}

/// A colour that runs into the one beneath it.
Painter wash(Texture texture) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    const Canvas surface = texture.draw(seed);
    for (const Point p : points(tile_area)) {
      tile.put(p, faded(surface.at(p), 255 * coats_at(corners, p, seed) / coats));
    }
  };
}

/// A clear tint, the last of `depth` that lie on each other.
Painter glaze(Color tint, int depth) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    for (int layer = corners.all() ? depth : 1; layer > 0; --layer) {
      for (const Point p : points(tile_area)) {
        tile.put(p, faded(tint, tint.alpha * coats_at(corners, p, seed) / coats));
      }
    }
  };
}

/// A field reaches most of the way to the corners that it lacks, so only a hedge parts two fields.
Painter field(const Ramp& crop, Point furrow) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    for (const Point p : points(tile_area)) {
      int reach = 2 * tile_size;
      for (int corner = 0; corner < 4; ++corner) {
        const int across = corner % 2 == 1 ? tile_size - 1 - p.x : p.x;
        const int down = corner / 2 == 1 ? tile_size - 1 - p.y : p.y;
        reach = corners[corner] ? std::min(reach, std::max(across, down)) : reach;
      }
      const int row = (p.x * furrow.y + p.y * furrow.x) % 4;
      if (reach < 13) {
        tile.put(p, crop[(row == 0 ? 2 : 3) + (speckle(seed, p, 6) == 0 ? 1 : 0)]);
      } else if (reach == 13) {
        tile.put(p, chart_oak[3 + speckle(seed, {p.x / 2, p.y / 2}, 2)]);
      } else if (reach == 14 && ripple(seed, p, 2) > -30) {
        tile.put(p, chart_oak[2 + speckle(seed, p, 2)]);
      }
    }
  };
}

}  // namespace

Tileset chart_ground() {
  return corner_set("chart_ground", {
                                        {"grass", "", everywhere({chart_grass, Marks::tufts})},
                                        {"meadow", "grass", wash({chart_meadow, Marks::tufts})},
                                        {"steppe", "meadow", wash({chart_steppe, Marks::tufts})},
                                        {"sand", "steppe", wash({chart_sand, Marks::ripples})},
                                        {"forest", "grass", wash({chart_wood, Marks::tufts}), 4},
                                        {"moor", "grass", wash({chart_moor, Marks::tufts})},
                                        {"rock", "moor", wash({chart_scree, Marks::ripples})},
                                        {"snow", "rock", wash({chart_snow, Marks::ripples}), 6},
                                        {"wheat", "grass", field(chart_wheat, east), 3},
                                        {"barley", "grass", field(chart_steppe, south), 3},
                                        {"greens", "grass", field(chart_greens, south), 3},
                                        {"fallow", "grass", field(chart_fallow, east), 3},
                                    });
}

Tileset chart_relief() {
  constexpr Color sun = faded(rgb(0xfff6d0), 36);
  constexpr Color shade = faded(rgb(0x283c58), 22);
  return corner_set("chart_relief", {
                                        {"level", "", nothing(), 1},
                                        {"lit", "level", glaze(sun, 1), 1},
                                        {"bright", "lit", glaze(sun, 2), 1},
                                        {"dim", "level", glaze(shade, 1), 1},
                                        {"shaded", "dim", glaze(shade, 2), 1},
                                        {"dark", "shaded", glaze(shade, 3), 1},
                                        {"sea", "level", wash({chart_sea, Marks::waves})},
                                        {"deep", "sea", wash({chart_deep, Marks::waves})},
                                        {"ocean", "deep", wash({chart_ocean, Marks::waves})},
                                    });
}

}  // namespace art
