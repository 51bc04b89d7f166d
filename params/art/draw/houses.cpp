#include "houses.h"

#include "roofs.h"
#include "sprite.h"

namespace art {
namespace {

constexpr int storey_height = 11;

Color wall_color(Walls walls, Rect front, Point p) {
  const int up = front.bottom() - p.y;
  const int along = p.x - front.x;
  if (up == 0 || p.x == front.right()) {
    return palette::wood[0];
  }
  if (walls == Walls::stone || up <= 1) {
    const int place = along + up / 3 * 3;
    const bool mortar = up % 3 == 0 || place % 6 == 0;
    const int block = 4 + speckle(3, {place / 6, up / 3}, 4) / 3;
    return palette::crag[along == 0 ? 1 : (mortar ? 3 : block)];
  }
  if (walls == Walls::planks) {
    return palette::wood[along == 0 ? 1 : 4 - (up % 3 == 2 ? 1 : 0)];
  }
  const bool beam = along == 0 || p.x == front.right() - 1 || p.x % tile_size == tile_size - 1 ||
                    up % storey_height == 0;
  return beam ? palette::wood[2] : palette::plaster[4];
}

void draw_wall(Canvas& canvas, Walls walls, Rect front, Rect part) {
  for (const Point p : points(part)) {
    canvas.put(p, wall_color(walls, front, p));
  }
}

Canvas window(Dice& dice) {
  const Ramp glass = dice.one_in(3) ? palette::gold : palette::slate;
  const Ramp paint = dice.pick(std::array{palette::teal, palette::red, palette::wood});
  if (dice.one_in(3)) {
    return sprite({palette::wood, glass, palette::blossom},
                  ".11111. .1f1d1. .1d1c1. .EC5EC. .33322.");
  }
  return sprite({palette::wood, glass, paint}, ".11111. D1f1d1C D1e1c1C C1d1c1B .44443.");
}

Canvas door(Dice& dice) {
  const Ramp paint =
      dice.pick(std::array{palette::wood, palette::wood, palette::teal, palette::red});
  return sprite({paint, palette::gold, palette::stone}, R"(
        ..0000..
        .011110.
        .032320.
        .032320.
        .0323f0.
        .032320.
        .032320.
        EFFFFFED
        CDDDDDCB)");
}

void draw_openings(Canvas& canvas, const House& house, Rect front, Dice& dice) {
  for (const Point bay : points({0, 0, house.cells.x, house.storeys})) {
    const int sill = front.bottom() - bay.y * storey_height;
    const int left = bay.x * tile_size + 4;
    if (bay.y == 0 && bay.x == house.door_column) {
      canvas.paste(door(dice), {left, sill - 6});
    } else {
      canvas.paste(window(dice), {std::clamp(left, front.x + 3, front.right() - 9), sill - 7});
    }
  }
}

/// A gable with the triangle of wall beneath it.
void draw_gable(Canvas& canvas, const House& house, Rect front, Rect roof) {
  for (int x = roof.x + 2; x <= roof.right() - 2; ++x) {
    const int edge = roof.bottom() - gable_rise(roof, x);
    draw_wall(canvas, house.walls, front, {x, edge, 1, front.y + 2 - edge});
    canvas.fill({x, edge + 1, 1, 2}, palette::shadow);
  }
  canvas.paste(sprite({palette::wood, palette::slate}, ".11. 1ec1 1cc1 .11."),
               {roof.x + roof.width / 2 - 2, roof.bottom() - 3});
  draw_gable_roof(canvas, roof, house.tiles);
}

void draw_roof(Canvas& canvas, const House& house, Rect front) {
  if (house.roof == Roof::gable) {
    draw_gable(canvas, house, front, {front.x - 2, 0, front.width + 4, front.y + 1});
    return;
  }
  const Rect roof{front.x - 2, 2, front.width + 4, front.y - 2};
  draw_hip_roof(canvas, roof, house.tiles);
  canvas.fill({front.x, front.y, front.width, 2}, palette::shadow);
  if (house.roof == Roof::cross) {
    const int top = roof.y + roof.height / 4 + 1;
    const Rect wing{house.door_column * tile_size - 2, top, 20, front.y + 1 - top};
    canvas.fill({wing.right() + 1, top + 7, 2, wing.height - 8}, palette::shadow);
    draw_gable(canvas, house, front, wing);
  }
}

}  // namespace

Canvas draw_house(const House& house, Seed seed) {
  Dice dice(seed);
  const Point size = house.cells * tile_size;
  const int height = house.storeys * storey_height;
  const Rect front{2, size.y - 3 - height, size.x - 6, height};

  Canvas canvas(size);
  canvas.fill({front.x + 2, 10, front.width + 1, size.y - 11}, palette::shadow);
  canvas.fill({size.x - 1, 11, 1, size.y - 13}, palette::half_shadow);
  draw_wall(canvas, house.walls, front, front);
  draw_roof(canvas, house, front);
  draw_openings(canvas, house, front, dice);
  if (!dice.one_in(4)) {
    draw_chimney(canvas, {size.x - 14 + dice.roll(0, 2), house.roof == Roof::gable ? 5 : 1});
  }
  return canvas;
}

}  // namespace art
