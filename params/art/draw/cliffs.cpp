#include "cliffs.h"

#include <cstdlib>

namespace art {
namespace {

constexpr int face_height = 8;

/// How many rows below the top a pixel of the face lies, or 0 for a pixel off the face. The face
/// spreads a little, so that east and west sides show too.
int drop(const Outline& top, Point p) {
  const int straight = top.steps(p, north);
  if (straight <= face_height) {
    return straight;
  }
  for (const int side : {-1, 1, -2, 2}) {
    const Point beside = p + east * side;
    if (top.inside(beside) || top.steps(beside, north) <= face_height - 2 * std::abs(side)) {
      return face_height / 2;
    }
  }
  return 0;
}

bool is_rock(const Outline& top, Point p) { return top.inside(p) || drop(top, p) > 0; }

/// A pixel's place on a surface of packed stones.
struct Facet {
  Point from_centre;
  bool in_crack = false;
};

/// Stones are `size` pixels apart. Each pixel belongs to the nearest.
Facet facet_at(Point p, Point size, Seed seed) {
  const auto nearest = [&](Point pixel) {
    Point best{tile_size, tile_size};
    for (const Point cell : points(around({pixel.x / size.x, pixel.y / size.y}, {1, 1}))) {
      const Rect plot{cell.x * size.x, cell.y * size.y, size.x - 1, size.y - 1};
      const Point offset = pixel - Dice(mix(mix(seed, cell.x), cell.y)).within(plot);
      const auto reach = [&](Point d) { return length_squared({d.x * size.y, d.y * size.x}); };
      best = reach(offset) < reach(best) ? offset : best;
    }
    return pixel - best;
  };
  const Point centre = nearest(p);
  return {p - centre, nearest(p + east) != centre || nearest(p + south) != centre};
}

int face_tone(const Outline& top, Point p, Seed seed) {
  if (!is_rock(top, p + south) || !is_rock(top, p + east)) {
    return 0;
  }
  const Facet facet = facet_at(p, {5, 10}, seed);
  if (facet.in_crack || !is_rock(top, p + west)) {
    return 1;
  }
  const int sunny = facet.from_centre.x < 0 || top.steps(p, east) <= 2 ? 1 : 0;
  const int shaded = top.steps(p, west) <= 2 || drop(top, p) >= face_height - 1 ? 1 : 0;
  return 2 + sunny - shaded;
}

Color rim_color(const CliffStyle& style, const Outline& top, Point p, Seed seed) {
  if (top.steps(p, north) == 1) {
    return style.face[1];
  }
  if (top.distance(p) == 1 || top.steps(p, north) == 2) {
    return style.rim[top.steps(p, east) == 1 ? 4 : 5];
  }
  // Whole stones belong to the rim or not, so its inner side is lumpy.
  const Facet facet = facet_at(p, {5, 5}, seed);
  const Point stone = p - facet.from_centre;
  const int inwards = top.distance(stone);
  const bool cut_off = stone.y <= 1 && top.steps(stone, south) <= face_height;
  if (cut_off || inwards > style.rim_width || top.distance(p) > style.rim_width + 1) {
    return {};
  }
  const int lit = facet.from_centre.x + facet.from_centre.y < -1 ? 1 : 0;
  return style.rim[(facet.in_crack ? 3 : 4 + lit) - inwards / 3 - (inwards > 4 ? 1 : 0)];
}

Color shadow_at(const Outline& top, Point p) {
  if (is_rock(top, p + Point{-1, -1}) || is_rock(top, p + Point{-3, -2})) {
    return palette::shadow;
  }
  const bool near = is_rock(top, p + Point{-5, -2}) || is_rock(top, p + east);
  return near ? palette::half_shadow : Color{};
}

}  // namespace

Painter cliff(const CliffStyle& style) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    // The top is drawn high in the tile, to leave room for the face.
    const Outline top(corners, seed, {.wander = 100, .fray = 6, .waist = 5});
    const Canvas surface = style.top.draw(seed);
    for (const Point p : points(tile_area)) {
      if (top.inside(p)) {
        tile.put(p, surface.at(p));
        tile.put(p, rim_color(style, top, p, seed));
      } else if (is_rock(top, p)) {
        tile.put(p, style.face[face_tone(top, p, seed)]);
      } else {
        tile.put(p, shadow_at(top, p));
      }
    }
  };
}

}  // namespace art
