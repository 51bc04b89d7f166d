#include "grotto.h"

#include <cstdlib>

namespace art {
namespace {

using namespace palette;

void draw_stalactite(Canvas& tile, const Outline& hollow, Point tip) {
  for (const Point p : points(tile_area)) {
    const int room = tip.y - p.y - 3 * std::abs(p.x - tip.x);
    if (room >= 0 && hollow.inside(p)) {
      tile.put(p, outer_rock[p.x > tip.x ? 2 : 3 + (room < 3 ? 1 : 0)]);
    }
  }
}

void draw_back_stone(Canvas& tile, Dice& dice) {
  const Point radius = dice.within({2, 1, 5, 4});
  const Point centre = dice.within(around({7, 7}, Point{7, 6} - radius));
  tile.fill_oval(centre + south, radius, grotto[2]);
  tile.fill_oval(centre + north, radius, grotto[5]);
  tile.fill_oval(centre, radius, grotto[4]);
}

}  // namespace

void grotto_hollow(Canvas& tile, Corners corners, Seed seed) {
  Dice dice(seed);
  const Outline hollow(corners, seed, {.wander = 130, .fray = 10});
  for (const Point p : points(tile_area)) {
    const int distance = hollow.distance(p);
    if (hollow.inside(p)) {
      tile.put(p, grotto[std::min(3, distance / 2)]);
    } else if (distance <= 4 + speckle(seed, p, 2)) {
      constexpr std::array<int, 6> rim{0, 2, 3, 4, 4, 3};
      tile.put(p, outer_rock[rim[distance]]);
    }
  }
  if (corners == Corners{0b1100}) {
    for (const int first : {2, 9}) {
      draw_stalactite(tile, hollow, dice.within({first, 9, 4, 7}));
    }
  }
  if (corners.all() && dice.one_in(2)) {
    draw_back_stone(tile, dice);
  }
}

}  // namespace art
