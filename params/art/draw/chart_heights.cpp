// Mountains and hills as a chart shows them: from the side, in ink, and lit from the west.
#include <cstdlib>

#include "chart_parts.h"
#include "dice.h"

namespace art {
namespace {

using namespace palette;

struct Cone {
  Point apex;
  int foot = 0;       ///< The row in which it has faded into the ground.
  int snow_line = 0;  ///< The row down to which it is white.
};

/// For each row, how far a flank has spread. It is steep at the top, and broken by ledges.
std::vector<int> flank_widths(int rows, int widest, Dice& dice) {
  std::vector<int> sums{0};
  int pace = 3;
  for (int row = 1; row <= rows; ++row) {
    pace = row % 3 == 0 ? dice.roll(1, 6) + 4 * row / rows : pace;
    sums.push_back(sums.back() + pace);
  }
  const int total = sums.back();
  for (int& sum : sums) {
    sum = sum * widest / total;
  }
  return sums;
}

/// A zigzag ridge parts the sunny face from the shaded one, and gullies slant away from it.
void draw_cone(Canvas& canvas, const Cone& cone, Dice& dice) {
  const int rows = cone.foot - cone.apex.y;
  const Seed grain = dice.next();
  const auto left = flank_widths(rows, std::min(rows, cone.apex.x - 1), dice);
  const auto right =
      flank_widths(rows, std::min(rows, canvas.area().right() - cone.apex.x - 1), dice);
  int ridge = 0;
  int drift = 1;
  for (int row = 0; row <= rows; ++row) {
    const int above = std::max(0, row - 1);
    for (int x = -left[row]; x <= right[row]; ++x) {
      const Point p = cone.apex + Point{x, row};
      const bool sunny = x <= ridge;
      const int slant = x + (sunny ? row : -row) * 2 / 3 + 64;
      const int gully = speckle(grain, {slant / 2, (row + slant / 2 * 3) / 7}, 5);
      const bool white = p.y + 2 * gully < cone.snow_line + 4 && cone.snow_line > 0;
      const Ramp& face = white ? chart_snow : chart_rock;
      const int lit = x > ridge - 3 ? 5 : 4;
      Color color = face[(sunny ? lit : 2) - (gully == 0 ? 1 : 0)];
      if (x == ridge + 1 && row < rows * 3 / 4) {
        color = face[1];
      }
      if (x <= -left[above] || x >= right[above]) {
        color = ink;
      }
      const int height = rows - row - speckle(grain, {p.x / 2, 0}, 3) - x * x / (6 * rows);
      canvas.put(p, faded(color, std::clamp(height * 64, 0, 255)));
    }
    drift = dice.one_in(3) || std::abs(ridge + drift) > row / 3 + 1 ? -drift : drift;
    ridge += row > 1 ? drift : 0;
  }
}

/// A summit with a shoulder behind it on one side, and a spur before it on the other.
Canvas mountain(Point cells, int snow_line, Seed seed) {
  Dice dice(seed);
  const Point size = cells * tile_size;
  Canvas picture(size);
  const int side = dice.one_in(2) ? 1 : -1;
  const auto cone = [&](int aside, int top, int foot) {
    const Point apex = dice.within(around({size.x / 2 + aside, top}, {2, 2}));
    draw_cone(picture, {apex, foot, snow_line}, dice);
  };
  cone(side * size.x / 5, size.y * 2 / 5, size.y - 4);
  cone(-side * size.x / 16, 3, size.y - 1);
  cone(-side * size.x / 4, size.y * 5 / 8, size.y);
  return picture;
}

/// Only light, shade and a line, so that it takes the colour of any ground.
Canvas hill(Point cells, Seed seed) {
  Dice dice(seed);
  const Point size = cells * tile_size;
  Canvas picture(size);
  const int reach = size.x / 2 - dice.roll(1, 4);
  const int tall = reach * dice.roll(9, 12) / 16;
  const int foot = dice.roll(tall + 1, size.y - 1);
  const auto rise = [&](int x) {
    const int bell = std::max(0, reach * reach - x * x) * 64 / (reach * reach);
    return tall * bell * (bell + 64) / (64 * 128);
  };
  for (int x = -reach; x <= reach; ++x) {
    const int crest = std::min({rise(x - 1) + 1, rise(x), rise(x + 1) + 1});
    for (int up = 0; up <= rise(x); ++up) {
      const Point p{size.x / 2 + x, foot - up};
      const int strength = std::min(up + 1, 5);
      if (up >= crest) {
        picture.put(p, faded(ink, 38 * strength));
      } else if (2 * x > tall - up) {
        picture.put(p, faded(shadow, ((x + up) % 3 == 0 ? 19 : 10) * strength));
      } else {
        picture.put(p, faded(chart_sand[5], 20 * strength));
      }
    }
  }
  return picture;
}

}  // namespace

void add_chart_heights(Tileset& set) {
  for (int variant = 0; variant < 4; ++variant) {
    set.add_variant("summit", mountain({6, 4}, 22 + 3 * variant, mix(1, variant)));
    set.add_variant("mountain", mountain({4 + variant % 2, 3}, 0, mix(2, variant)));
    set.add_variant("crag", mountain({3, 2}, 0, mix(3, variant)));
    set.add_variant("hill", hill({3, 2}, mix(4, variant)));
    set.add_variant("hill", hill({2, 1}, mix(5, variant)));
  }
}

}  // namespace art
