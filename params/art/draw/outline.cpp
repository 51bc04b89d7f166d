#include "outline.h"

#include <algorithm>

namespace art {
namespace {

constexpr int whole = 256;
constexpr int half = whole / 2;

/// How far through the tile a pixel's centre is, when `middle` counts as half way.
int progress(int pixel, int middle) {
  const int centre = 2 * pixel + 1;
  return pixel < middle ? half * centre / (2 * middle)
                        : half + half * (centre - 2 * middle) / (2 * (tile_size - middle));
}

/// Straight blending cuts corners at 45 degrees, and full easing scallops a diagonal coast.
int ease(int t) { return (t + 2 * t * t * (3 * whole - 2 * t) / (whole * whole)) / 3; }

int blend(Corners corners, int across, int down) {
  const auto side = [&](int first) {
    return (corners[first] ? whole - across : 0) + (corners[first + 1] ? across : 0);
  };
  return (side(0) * (whole - down) + side(2) * down) / whole;
}

/// Full in the middle of the tile and nothing at its sides.
int hump(int t) { return 4 * t * (whole - t) / whole; }

/// How far the upper terrain swells in the middle of the tile.
int bulge_of(Corners corners, Seed seed, OutlineStyle style) {
  if (corners.count() != 2) {
    return 0;  // A bend that swelled would turn square.
  }
  if (corners[0] == corners[3]) {
    return style.joins ? 60 : -60;
  }
  Dice dice(seed);
  const int swell = dice.roll(style.wander / 5, style.wander / 2);
  return dice.one_in(2) ? swell : -swell;
}

}  // namespace

Outline::Outline(Corners corners, Seed seed, OutlineStyle style) {
  const int bulge = bulge_of(corners, seed, style);
  for (const Point p : points(tile_area)) {
    const int across = progress(p.x, tile_size / 2);
    const int down = progress(p.y, style.waist);
    const int stray = bulge + ripple(seed, p + Point{2, 2}, 4) * style.wander / (3 * half);
    const int level = blend(corners, ease(across), ease(down)) +
                      stray * hump(across) * hump(down) / (whole * whole) +
                      ripple(seed, p, 2) * style.fray / half;
    rows_[p.y][p.x] = level >= half;
  }
}

bool Outline::inside(Point p) const {
  return rows_[std::clamp(p.y, 0, tile_size - 1)][std::clamp(p.x, 0, tile_size - 1)];
}

int Outline::distance(Point p) const {
  int nearest = far * far;
  for (const Point other : points(tile_area)) {
    if (inside(other) != inside(p)) {
      nearest = std::min(nearest, length_squared(other - p));
    }
  }
  int pixels = 1;
  while (pixels * pixels + pixels - 1 < nearest) {
    ++pixels;
  }
  return pixels;
}

int Outline::steps(Point p, Point direction) const {
  int count = 1;
  while (count < far && inside(p + direction * count) == inside(p)) {
    ++count;
  }
  return count;
}

}  // namespace art
