// The sky of the side view: a tile for each row, paler towards the horizon.
#include "tilesets.h"

namespace art {

Tileset side_sky() {
  Tileset set("side_sky");
  constexpr int rows = 15;
  constexpr int tone_height = 3 * tile_size;
  Canvas column({tile_size, rows * tile_size});
  for (int y = 0; y < column.area().height; ++y) {
    const int tone = y / tone_height;
    const Rect line{0, y, tile_size, 1};
    column.fill(line, palette::sky[tone]);
    column.fill(line, faded(palette::sky[tone + 1], 255 * (y % tone_height) / tone_height));
  }
  for (int row = 0; row < rows; ++row) {
    set.add_prop("sky" + std::to_string(row), column.tile({0, row}));
  }
  Canvas haze;
  haze.fill(tile_area, palette::sky[5]);
  set.add_prop("haze", haze);
  // The first row repeats without end above the level, so it must be even.
  Canvas zenith;
  zenith.fill(tile_area, palette::sky[0]);
  set.add_prop("zenith", zenith);
  return set;
}

}  // namespace art
