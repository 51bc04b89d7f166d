#include "side_view.h"

namespace art {

Canvas turf_top(const Ramp& blades, Seed seed) {
  Canvas tile;
  for (int x = 0; x < tile_size; ++x) {
    const int blade = std::max(0, speckle(seed, {x, 0}, 8) - 5);
    const int lit = 2 + speckle(seed, {x, 1}, 2);
    tile.fill({x, turf_row, 1, tile_size}, blades[3]);
    tile.fill({x, turf_row - blade, 1, blade + lit + 1}, blades[4]);
    tile.fill({x, turf_row, 1, lit - 1}, blades[5]);
  }
  return tile;
}

void draw_boulder(Canvas& tile, Point centre, Point radius, const Ramp& stone, int tone) {
  constexpr Point pixel{1, 1};
  tile.fill_oval(centre, radius + pixel, stone[0]);
  tile.fill_oval(centre, radius, stone[tone - 1]);
  tile.fill_oval(centre - pixel, radius - pixel, stone[tone + 1]);
  tile.fill_oval(centre, radius - pixel, stone[tone]);
}

}  // namespace art
