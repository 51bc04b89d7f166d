#include "flames.h"

namespace art {
namespace {

using namespace palette;

struct Tongue {
  Point base;
  Point size;  ///< Half its width, and its height.
  int sway;
};

/// A drop that sways as it rises. Each hotter tone lies within the last.
void draw_tongue(Canvas& canvas, const Tongue& tongue, int tone) {
  const auto [base, size, sway] = tongue;
  const int height = size.y * (13 - 2 * tone) / 11;
  for (int up = 0; up < height; ++up) {
    const int belly = std::min(height - up, height / 2 + up * 2);
    const int half = size.x * (7 - tone) * belly / (4 * height);
    const int drift = sway * up * up / (size.y * size.y);
    canvas.fill(around(base + Point{drift, -up}, {half, 0}), flame[tone]);
  }
}

/// The wind blows from the west.
void draw_smoke(Canvas& canvas, Point from, Dice& dice) {
  for (int puff = 0; puff < 3; ++puff) {
    const Point centre = from + Point{3, -3} * puff + dice.within(around({}, {1, 1}));
    canvas.fill_oval(centre, {3 + puff, 2 + puff}, faded(ash[5], 130 - 30 * puff));
  }
}

}  // namespace

Canvas blaze(int cells, Seed seed) {
  Dice dice(seed);
  Canvas picture(Point{cells, cells} * tile_size);
  const int radius = dice.roll(4 * cells - 1, 4 * cells + 1);
  const Point base = Point{8, 13} * cells + dice.within(around({}, {cells, 1}));
  for (const int spread : {0, 2}) {
    picture.fill_oval(base + north * cells, {radius + cells + spread - 1, cells + spread},
                      faded(flame[3], 60));
  }
  if (cells > 1) {
    draw_smoke(picture, {16, 12}, dice);
  }
  std::vector<Tongue> tongues{{base, {radius / 2 + 1, 2 * radius + 2}, dice.roll(-1, 3)}};
  for (const int side : {-1, 1}) {
    const Point size{radius / 3 + 1, radius + dice.roll(0, radius / 2 + 1)};
    tongues.push_back({base + Point{side * (radius * 2 / 3), -1}, size, side + 1});
  }
  for (int tone = 1; tone <= 5; ++tone) {
    for (const Tongue& tongue : tongues) {
      draw_tongue(picture, tongue, tone);
    }
  }
  for (int spark = 0; spark < 2 * cells; ++spark) {
    picture.put(dice.within({2, 1, 12 * cells, 5 * cells}), flame[4]);
  }
  return picture;
}

}  // namespace art
