// The houses of a chart, and the towns, castles and churches that are built up from them.
#include <cstdlib>

#include "chart_parts.h"
#include "dice.h"
#include "sprite.h"
#include "trees.h"

namespace art {
namespace {

using namespace palette;

/// Sets a figure down by the middle of its foot, with its rim and its shadow.
void stand(Canvas& canvas, const Canvas& figure, Point foot) {
  const Point origin = foot - Point{figure.area().width / 2, figure.area().height};
  for (const Point p : points(figure.area())) {
    if (figure.solid(p)) {
      canvas.put(origin + p + Point{2, 2}, half_shadow);
    }
  }
  canvas.paste(outlined(figure), origin - Point{1, 1});
}

Canvas cottage(const Ramp& roof, int shape) {
  constexpr std::array<std::string_view, 4> shapes{
      R"(........b...
         .4555555b54.
         .4444444443.
         434343434332
         333333333322
         .cccccccccb.
         .eAeeBBeAed.
         .eeeeBBeeed.)",
      R"(....53....
         ...5432...
         ..544322..
         .54443222.
         5444ed2222
         444eeed222
         44eeAeed22
         .eeeeeeed.
         .eAeBBeAd.
         .eeeBBeed.)",
      R"(...53........
         ..5432.......
         .544325555554
         5444322444443
         444ed22343432
         44eeed2333322
         .eeAeedcccccb
         .eeeeeddAdAdc
         .eeBBeddddddc
         .eeBBed......)",
      R"(..b.......
         .4b555554.
         4444444432
         4343434322
         3333333322
         .cccccccb.
         .eAeAeeAd.
         .BBBBBBBB.
         .eAeeBBed.
         .eeeeBBed.)"};
  return sprite({roof, plaster, wood}, shapes[shape]);
}

Canvas any_cottage(Dice& dice) {
  const Ramp roof = dice.pick(std::array{red, red, red, maple, slate});
  return cottage(roof, dice.roll(0, 3));
}

/// Masonry with battlements, lit on the left.
Canvas rampart(Point size) {
  Canvas wall(size);
  for (const Point p : points(wall.area())) {
    const int tone = 4 + (p.x < 2 ? 1 : 0) - (p.x >= size.x - 3 ? 2 : 0);
    const bool joint = p.y == 3 || speckle(2, {(p.x + p.y) / 2, p.y}, 9) == 0;
    if (p.y > 1 || p.x % 4 != 2) {
      wall.put(p, chart_rock[tone - (joint ? 1 : 0)]);
    }
  }
  return wall;
}

Canvas tower(int width, int height, const Ramp& roof) {
  const int cap = width + 1;
  Canvas figure({width + 2, height + cap});
  figure.paste(rampart({width, height + 2}), {1, cap - 2});
  figure.fill({width / 2 + 1, cap + 3, 1, 3}, ink);
  for (int row = 0; row < cap; ++row) {
    for (int x = -(row + 1) / 2; x <= (row + 1) / 2; ++x) {
      figure.put({width / 2 + 1 + x, row}, roof[x < 0 ? 4 : (x == 0 ? 3 : 2)]);
    }
  }
  return figure;
}

Canvas keep(Point size) {
  constexpr int pole = 8;
  Canvas figure(size + south * pole);
  figure.paste(
      sprite({ruby, wood}, "b4433. b33322 b22... b..... b..... b..... b..... b..... b....."),
      {size.x / 2, 0});
  figure.paste(rampart(size), south * pole);
  for (int x = 3; x < size.x - 3; x += 4) {
    figure.fill({x, pole + 6, 1, 3}, ink);
  }
  return figure;
}

void draw_gate(Canvas& canvas, Point foot) {
  stand(canvas, rampart({15, 14}), foot);
  canvas.paste(
      sprite({wood, chart_road}, "..000.. .01110. 0111110 0111110 01bbb10 0bcccb0 0ddddd0"),
      foot - Point{3, 7});
  canvas.fill({foot.x - 3, foot.y, 6, canvas.area().height - foot.y}, chart_road[4]);
}

void draw_church(Canvas& canvas, Point foot) {
  stand(canvas, sprite({slate, plaster, wood}, R"(
        555555555555555554..
        4444444444444444443.
        43434343434343434332
        33333333333333333322
        33333333333333333322
        ccccccccccccccccccb.
        eeeeeAeeeAeeeAeeedd.
        eeeeeAeeeAeeeAeeedd.
        eeeeeAeeeAeeeAeeedd.
        eeeeeeeeeeeeeeeeedd.
        ddddddddddddddddddc.)"),
        foot + Point{11, -1});
  stand(canvas, tower(7, 18, slate), foot);
  canvas.fill({foot.x - 1, foot.y - 4, 3, 4}, wood[1]);
}

/// One half of a round wall, in short lengths from the back to the front.
void draw_town_wall(Canvas& canvas, Point centre, Point radius, int half) {
  const std::vector<Point> yard = oval(centre, radius);
  const auto top_of = [&](int x) {
    return std::find_if(yard.begin(), yard.end(), [&](Point p) { return p.x == x; })->y;
  };
  Canvas wall({canvas.area().width, canvas.area().height});
  for (int x = centre.x - radius.x; x <= centre.x + radius.x; ++x) {
    const int foot = centre.y + half * (centre.y - top_of(x));
    const int tone = (x - centre.x) * half > radius.x / 3 ? 3 : 4;
    wall.fill({x, foot - 8, 1, 8}, chart_rock[half > 0 ? tone : tone - 1]);
    wall.fill({x, foot - 9, 1, 3}, chart_rock[x % 3 == 0 ? 1 : 5]);
    wall.put({x, foot - 1 - speckle(1, {x, 0}, 6)}, chart_rock[tone - 1]);
  }
  canvas.paste(outlined(wall), {-1, -1});
}

Canvas walled_town() {
  constexpr Point centre{72, 64};
  constexpr Point radius{63, 41};
  Canvas picture(Point{9, 7} * tile_size);
  picture.fill_oval(centre + Point{3, 2}, radius, shadow);
  picture.fill_oval(centre, radius, cobble[4]);
  draw_town_wall(picture, centre, radius, -1);
  for (const Point foot : {Point{52, 27}, Point{98, 29}, Point{20, 42}, Point{125, 43}}) {
    stand(picture, tower(7, 13, red), foot);
  }
  Dice dice(7);
  for (int row = 0; row < 7; ++row) {
    const int y = 38 + row * 10;
    for (int x = 16 + row % 2 * 6; x < 132; x += dice.roll(12, 15)) {
      const Point foot{x, y + dice.roll(-1, 1)};
      const Point off = foot - centre;
      const bool within = length_squared({off.x * 38, (off.y - 2) * 54}) < 38 * 54 * 38 * 54;
      const bool street = row > 1 && std::abs(off.x) < (row == 3 || row == 4 ? 15 : 9);
      if (within && !street) {
        stand(picture, any_cottage(dice), foot);
      }
    }
    if (row == 1) {
      stand(picture, tower(7, 24, slate), {62, 55});
      stand(picture, keep({19, 24}), {74, 57});
    } else if (row == 3) {
      draw_church(picture, {97, 72});
    }
  }
  draw_town_wall(picture, centre, radius, 1);
  for (const Point foot : {Point{10, 70}, Point{134, 70}, Point{30, 98}, Point{114, 98}}) {
    stand(picture, tower(7, 13, red), foot);
  }
  draw_gate(picture, {72, 108});
  stand(picture, tower(7, 15, red), {61, 109});
  stand(picture, tower(7, 15, red), {83, 109});
  return picture;
}

Canvas castle() {
  Canvas picture(Point{5, 4} * tile_size);
  picture.fill_oval({41, 50}, {36, 12}, faded(chart_fallow[3], 150));
  stand(picture, rampart({44, 10}), {40, 38});
  stand(picture, tower(7, 16, slate), {19, 39});
  stand(picture, tower(7, 16, slate), {61, 39});
  picture.fill({16, 39, 49, 12}, cobble[2]);
  stand(picture, tower(7, 30, slate), {50, 45});
  stand(picture, keep({19, 29}), {37, 47});
  stand(picture, rampart({52, 10}), {40, 58});
  stand(picture, tower(9, 17, slate), {14, 60});
  stand(picture, tower(9, 17, slate), {66, 60});
  draw_gate(picture, {40, 60});
  return picture;
}

Canvas church() {
  Canvas picture(Point{3, 2} * tile_size);
  draw_tree(picture, {Habit::broadleaf, chart_oak, {10, 19}, 6, 1});
  draw_church(picture, {24, 30});
  return picture;
}

Canvas ruin() {
  Canvas picture(Point{3, 2} * tile_size);
  Canvas walls({38, 22});
  const Canvas whole = rampart({38, 22});
  for (const Point p : points(walls.area())) {
    const int standing_height = (p.x < 10 ? 21 : 14 - p.x / 4) - speckle(4, {p.x / 3, 0}, 5);
    const bool arch = length_squared({(p.x - 19) * 2, p.y - 21}) < 50;
    if (22 - p.y <= standing_height && !arch) {
      walls.put(p, p.x == 9 ? chart_rock[2] : whole.at(p));
    }
  }
  walls.fill({4, 9, 2, 4}, ink);
  stand(picture, walls, {24, 28});
  draw_crown(picture, {Habit::broadleaf, chart_oak, {12, 27}, 4, 1});
  draw_crown(picture, {Habit::broadleaf, chart_beech, {41, 26}, 4, 2});
  return picture;
}

Canvas windmill() {
  Canvas picture;
  stand(picture, sprite({wood, plaster}, R"(
        fe.......ef
        efe.....efe
        .e1e.4.e1e.
        ...14431...
        ...44132...
        ...1ee1c...
        .e1eeedd1e.
        efeeeeddefe
        fe.eeedd.ef
        ..eee1ddc..
        ..eee1ddc..)"),
        {8, 14});
  return picture;
}

}  // namespace

void add_chart_buildings(Tileset& set) {
  set.add_prop("walled_town", walled_town());
  set.add_prop("stronghold", castle());
  set.add_prop("church", church());
  set.add_prop("old_walls", ruin());
  set.add_prop("windmill", windmill());
  for (const Ramp& roof : {red, maple, gold}) {
    for (int shape = 0; shape < 4; ++shape) {
      Canvas tile;
      stand(tile, cottage(roof, shape), {7, 12 + shape % 3});
      set.add_variant("house", tile);
    }
  }
}

}  // namespace art
