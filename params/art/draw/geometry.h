// Points and rectangles in pixels: x runs to the right, y down.
#pragma once

#include <vector>

namespace art {

constexpr int tile_size = 16;

struct Point {
  int x = 0;
  int y = 0;

  friend bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int scale) { return {a.x * scale, a.y * scale}; }
};

constexpr Point north{0, -1};
constexpr Point east{1, 0};
constexpr Point south{0, 1};
constexpr Point west{-1, 0};

constexpr int length_squared(Point p) { return p.x * p.x + p.y * p.y; }

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr Point origin() const { return {x, y}; }
  [[nodiscard]] constexpr int right() const { return x + width - 1; }
  [[nodiscard]] constexpr int bottom() const { return y + height - 1; }
  [[nodiscard]] constexpr bool contains(Point p) const {
    return p.x >= x && p.x <= right() && p.y >= y && p.y <= bottom();
  }
};

constexpr Rect tile_area{0, 0, tile_size, tile_size};

constexpr Rect around(Point centre, Point reach) {
  return {centre.x - reach.x, centre.y - reach.y, 2 * reach.x + 1, 2 * reach.y + 1};
}

/// Every point of a rectangle, row by row.
inline std::vector<Point> points(Rect area) {
  std::vector<Point> all;
  for (int y = area.y; y <= area.bottom(); ++y) {
    for (int x = area.x; x <= area.right(); ++x) {
      all.push_back({x, y});
    }
  }
  return all;
}

/// The points of an ellipse. Half a pixel is added to the radii, or it would end in four spikes.
inline std::vector<Point> oval(Point centre, Point radius) {
  const int wide = 2 * radius.x + 1;
  const int tall = 2 * radius.y + 1;
  std::vector<Point> inside = points(around(centre, radius));
  std::erase_if(inside, [&](Point p) {
    const Point d = (p - centre) * 2;
    return length_squared({d.x * tall, d.y * wide}) >= wide * wide * tall * tall;
  });
  return inside;
}

}  // namespace art
