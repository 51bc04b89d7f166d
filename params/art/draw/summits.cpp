#include "summits.h"

#include <cstdlib>

namespace art {
namespace {

constexpr int foot_row = 28;

/// A jagged ridge runs down from the apex, and parts the sunny side from the shaded one.
void draw_cone(Canvas& canvas, Point apex, const Ramp& stone, int snow_depth, Dice& dice) {
  const Seed grain = dice.next();
  int left = apex.x;
  int right = apex.x + 1;
  int ridge = apex.x;
  for (int y = apex.y; y <= foot_row; ++y) {
    const int shadow_width = std::min(3, 4 - std::abs(foot_row - 4 - y));
    canvas.fill({right + 1, y, shadow_width, 1}, palette::half_shadow);
    for (int x = left; x <= right; ++x) {
      const int streak = speckle(grain, {x + (x < ridge ? y : -y) / 2, y / 4}, 4);
      const int tone = (x <= ridge ? 4 : 2) - (streak == 0 ? 1 : 0) + (x == ridge ? 1 : 0);
      const Ramp& surface = y + streak < snow_depth ? palette::snow : stone;
      const bool rim = x == left || x == right || y == apex.y;
      // The foot is ragged and has no rim, so that it grows out of the ground.
      if (y + speckle(grain, {x / 2, 0}, 4) <= foot_row) {
        canvas.put({x, y}, rim ? stone[x == right ? 0 : 1] : surface[tone]);
      }
    }
    left = std::max(0, left - dice.roll(1, 4) / 3 - (y == apex.y ? 1 : 0));
    right = std::min(foot_row, right + dice.roll(1, 4) / 3 + (y == apex.y ? 1 : 0));
    ridge += y % 8 < 5 ? dice.roll(0, 1) : -1;
  }
}

}  // namespace

Canvas summit(const Ramp& stone, int snow_depth, Seed seed) {
  Dice dice(seed);
  Canvas picture(Point{2, 2} * tile_size);
  for (const Rect apex : {Rect{13, 1, 3, 3}, Rect{20, 12, 3, 6}, Rect{6, 16, 3, 4}}) {
    draw_cone(picture, dice.within(apex), stone, snow_depth, dice);
  }
  return picture;
}

}  // namespace art
