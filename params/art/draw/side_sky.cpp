// The sky of the side view: bands that grow paler towards the horizon.
#include "corner_set.h"
#include "tilesets.h"

namespace art {
namespace {

/// Bands run level, so only the left corners count. One fades into the next by thickening lines.
Painter band(Color color) {
  return [=](Canvas& tile, Corners corners, Seed) {
    constexpr std::string_view fade = "..#...#..##.###.";
    for (int y = 0; y < tile_size; ++y) {
      if (corners[fade[y] == '#' ? 2 : 0]) {
        tile.fill({0, y, tile_size, 1}, color);
      }
    }
  };
}

}  // namespace

Tileset side_sky() {
  std::vector<Terrain> bands;
  std::string above;
  for (int tone = 0; tone < 6; ++tone) {
    bands.push_back({"sky" + std::to_string(tone), above, band(palette::sky[tone]), 1});
    above = bands.back().name;
  }
  return corner_set("side_sky", bands);
}

}  // namespace art
