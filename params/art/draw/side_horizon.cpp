// The great props of the side view, which stand far away: mountains and clouds.
#include <cstdlib>

#include "dice.h"
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

/// Puffs on a flat base, tallest in the middle.
Canvas cumulus(Point cells, Seed seed) {
  Dice dice(seed);
  const Point size = cells * tile_size;
  std::vector<std::pair<Point, int>> puffs;
  for (int x = 7; x < size.x - 6; x += dice.roll(5, 9)) {
    const int room = std::min(x, size.x - 1 - x);
    const int radius = std::min({room - 2, size.y * 2 / 5, 2 + room / 3}) - dice.roll(0, 2);
    puffs.emplace_back(Point{x, size.y - 3 - radius * dice.roll(2, 5) / 4}, radius);
  }
  Canvas puffed({size.x, size.y - 1});
  puffed.fill({7, size.y - 6, size.x - 16, 5}, cloud[2]);
  for (const int tone : {2, 3, 5}) {
    for (const auto& [centre, radius] : puffs) {
      const int inset = tone - 2;
      puffed.fill_oval(centre + north * inset,
                       {radius + 1 - inset / 2, std::max(1, radius - inset)}, cloud[tone]);
    }
  }
  return lying(puffed);
}

struct Mountain {
  Ramp stone;
  Ramp cap;
};

/// Gullies run down either side of the ridge, and snow reaches further down within them.
Color slope_color(const Mountain& mountain, Point from_apex, bool sunny, int snow_depth,
                  Seed seed) {
  const int across = 512 + from_apex.x + (sunny ? from_apex.y : -from_apex.y) / 2;
  const int gully = std::abs(across % 18 - 9) * (1 + speckle(seed, {across / 18, 0}, 3));
  if (from_apex.y < snow_depth + 14 - gully) {
    return mountain.cap[sunny ? 5 : 2];
  }
  const bool streak = gully < 4 && speckle(seed, {across / 18, from_apex.y / 14}, 2) == 0;
  return mountain.stone[(sunny ? 4 : 2) - (streak ? 1 : 0)];
}

void draw_peak(Canvas& picture, const Mountain& mountain, Point apex, int snow_depth, Dice& dice) {
  const Seed grain = dice.next();
  int ridge = 0;
  Point flanks;  // how far they reach to the left and the right
  Point slopes;  // in half pixels to a row
  for (int y = 0; apex.y + y < picture.area().height; ++y) {
    if (y % 6 == 0) {
      slopes = dice.within({1, 1, 2, 2});
    }
    for (int x = -flanks.x; x <= flanks.y; ++x) {
      picture.put(apex + Point{x, y}, slope_color(mountain, {x, y}, x <= ridge, snow_depth, grain));
    }
    flanks = flanks + Point{(slopes.x + y % 2) / 2, (slopes.y + y % 2) / 2};
    ridge += y % 26 < 16 ? dice.roll(0, 1) : -dice.roll(0, 2);
  }
}

/// A peak with a shoulder on either side.
Canvas massif(const Mountain& mountain, Seed seed) {
  Dice dice(seed);
  Canvas picture(Point{16, 10} * tile_size);
  draw_peak(picture, mountain, {168, 48}, 14, dice);
  draw_peak(picture, mountain, {124, 4}, 38, dice);
  draw_peak(picture, mountain, {72, 72}, 6, dice);
  return picture;
}

}  // namespace

Tileset side_horizon() {
  Tileset set("side_horizon");
  set.add_prop("massif", massif({far_rock, cloud}, 4));
  set.add_prop("middle_massif", massif({middle_rock, distant_snow}, 21));
  set.add_prop("far_massif", massif({distant_rock, distant_snow}, 9));
  set.add_prop("great_cloud", cumulus({6, 2}, 3));
  set.add_prop("long_cloud", cumulus({6, 2}, 11));
  set.add_prop("cloud", cumulus({4, 2}, 8));
  set.add_prop("wisp", cumulus({3, 1}, 5));
  return set;
}

}  // namespace art
