// Water and lava, sunk into a dungeon's floor.
#include "dungeon_parts.h"
#include "textures.h"

namespace art {
namespace {

constexpr int pool_radius = tile_size / 2;

int rounded_length(Point p) {
  int length = 0;
  while (length * (length + 1) < length_squared(p)) {
    ++length;
  }
  return length;
}

/// Pixels from the border of the pool's cells, with its corners rounded; `pool_radius` at most.
int depth_at(Blob blob, Point p) {
  const Point side{p.x < pool_radius ? -1 : 1, p.y < pool_radius ? -1 : 1};
  const Point gap{std::min(p.x + 1, tile_size - p.x), std::min(p.y + 1, tile_size - p.y)};
  const bool across = blob.reaches({side.x, 0});
  const bool down = blob.reaches({0, side.y});
  if (across && down) {
    return blob.reaches(side) ? pool_radius : std::min(pool_radius, rounded_length(gap));
  }
  if (across || down) {
    return across ? gap.y : gap.x;
  }
  return pool_radius - rounded_length(Point{pool_radius, pool_radius} - gap);
}

Canvas surface(const Theme& theme, Seed seed) {
  Canvas tile = Texture{theme.liquid, Marks::waves}.draw(seed);
  if (theme.decay == Decay::heat) {
    Dice dice(seed);
    for (const int tone : {2, 4}) {
      const Point spot = dice.within({3, 2, 10, 12});
      tile.fill_oval(spot, {dice.roll(2, 3), 1}, theme.liquid[tone]);
      tile.fill({spot.x - 1, spot.y, 2, 1}, theme.liquid[tone == 2 ? 1 : 5]);
    }
  }
  return tile;
}

}  // namespace

Canvas dungeon_pool(const Theme& theme, Blob blob, Seed seed) {
  constexpr int kerb = 2;
  const bool hot = theme.decay == Decay::heat;
  const Canvas liquid = surface(theme, seed);
  const auto dry = [&](Point p) { return depth_at(blob, {p.x, std::max(p.y, 0)}) <= kerb; };
  Canvas tile;
  for (const Point p : points(tile_area)) {
    const int depth = depth_at(blob, p);
    if (depth == 1) {
      tile.put(p, hot ? theme.liquid[0] : theme.floor[0]);
    } else if (depth == kerb) {
      tile.put(p, hot ? theme.liquid[1] : theme.wall[4]);
    } else if (depth > kerb && dry(p + north * 2)) {
      // Only the far bank shows its side.
      tile.put(p, theme.liquid[(hot ? 1 : 0) + (dry(p + north) ? 0 : 1)]);
    } else if (depth > kerb) {
      // The shallows are lighter, and lava is hottest where it eats the bank.
      tile.put(p, liquid.at(p));
      tile.put(p, faded(theme.liquid[5], std::max(0, 150 - 40 * (depth - kerb))));
    }
  }
  return tile;
}

}  // namespace art
