#include "roofs.h"

#include "dice.h"
#include "sprite.h"

namespace art {
namespace {

/// Lightens or darkens a pixel to show staggered courses of tiles.
int shingle(int along, int up) {
  const int course = up / 3;
  const int place = along + course * 2;
  if (up % 3 == 0) {
    return place % 4 == 0 ? 0 : -1;
  }
  if (place % 4 == 0 && up % 3 == 1) {
    return -1;
  }
  return speckle(7, {place / 4, course}, 5) == 0 ? 1 : 0;
}

int hip_tone(Rect area, Point p) {
  const int ridge = area.height / 4;
  const int hip = std::min(7, area.width / 4);
  const int row = p.y - area.y;
  const int up = area.bottom() - p.y;
  const int inset = row < ridge ? hip * row / ridge : hip * up / (area.height - 1 - ridge);
  const int from_left = p.x - area.x;
  const int from_right = area.right() - p.x;
  if (up == 0 || from_right == 0) {
    return 0;
  }
  if (row == 0 || from_left == 0) {
    return 1;
  }
  if (from_left < inset) {
    return from_left % 3 == 0 ? 3 : 4;
  }
  if (from_right < inset) {
    return from_right % 3 == 0 ? 1 : 2;
  }
  if (row == ridge || from_left == inset) {
    return 5;
  }
  if (from_right == inset) {
    return 4;
  }
  return row < ridge ? 3 + row % 2 : 3 + shingle(p.x, up + 2);
}

}  // namespace

void draw_hip_roof(Canvas& canvas, Rect area, const Ramp& tiles) {
  for (const Point p : points(area)) {
    canvas.put(p, tiles[hip_tone(area, p)]);
  }
}

int gable_rise(Rect area, int x) { return std::min(x - area.x, area.right() - x) * 2 / 3; }

void draw_gable_roof(Canvas& canvas, Rect area, const Ramp& tiles) {
  const int ridge = area.x + area.width / 2;
  const int depth = area.height - gable_rise(area, ridge);
  for (const Point p : points({area.x, 0, area.width, depth})) {
    const int from_eave = std::min(p.x - area.x, area.right() - p.x);
    const bool sunny = p.x < ridge;
    int tone = (sunny ? 4 : 2) + std::min(0, shingle(p.y, from_eave + 2));
    if (p.y == 0 || p.y == depth - 1 || from_eave == 0) {
      tone = sunny && p.y > 0 ? 1 : 0;
    } else if (p.y == 1 || p.x == ridge - 1) {
      tone = sunny ? 5 : 3;
    }
    canvas.put({p.x, area.bottom() - gable_rise(area, p.x) - p.y}, tiles[tone]);
  }
}

void draw_chimney(Canvas& canvas, Point top) {
  canvas.paste(sprite({palette::stone}, R"(
        15541.
        14031.
        15430~
        .432~~
        .321~~
        .110~.)"),
               top);
}

}  // namespace art
