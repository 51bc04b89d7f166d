// All that stands on a chart: buildings, roads, mountains, trees, flocks and ships.
#include "chart_parts.h"
#include "sprite.h"
#include "tilesets.h"
#include "trees.h"

namespace art {
namespace {

using namespace palette;

/// Trees in loose rows, which fill a square of tiles without showing its corners.
Canvas grove(Habit habit, const std::vector<Ramp>& leaves, int cells, Seed seed) {
  Dice dice(seed);
  const int side = cells * tile_size;
  const int reach = side / 2 - 3;
  Canvas picture({side, side});
  for (int y = 7; y <= side - 9; y += 6) {
    for (int x = 7 + y / 6 % 2 * 4; x <= side - 8; x += dice.roll(8, 10)) {
      const Point centre = dice.within(around({x, y}, {1, 1}));
      if (length_squared(centre - Point{side / 2, side / 2 - 1}) < reach * reach) {
        picture.fill_oval(centre + Point{1, 5}, {4, 2}, half_shadow);
        draw_tree(picture, {habit, dice.pick(leaves), centre, 5, dice.next()});
      }
    }
  }
  return picture;
}

/// One tree, off the middle of its tile, so that several do not stand in ranks.
Canvas sapling(Habit habit, const Ramp& leaves, Dice& dice) {
  const int radius = dice.roll(4, 5);
  const Point centre = dice.within({radius, radius + 1, tile_size - 2 * radius, 12 - 2 * radius});
  Canvas tile;
  tile.fill_oval(centre + Point{0, radius + 2}, {radius - 1, 1}, shadow);
  draw_tree(tile, {habit, leaves, centre, radius, dice.next()});
  return tile;
}

/// Two trees across a tile, which fill the gaps between groves.
Canvas thicket(Habit habit, const Ramp& back, const Ramp& front, Dice& dice) {
  const int left = dice.one_in(2) ? 4 : 11;
  Canvas tile;
  draw_tree(tile, {habit, back, {left, 5}, 4, dice.next()});
  tile.fill_oval({15 - left, 14}, {3, 1}, shadow);
  draw_tree(tile, {habit, front, {15 - left, 9}, 4, dice.next()});
  return tile;
}

void add_chart_trees(Tileset& set) {
  Dice dice(1);
  for (const int cells : {4, 4, 4, 3, 3}) {
    set.add_variant(
        "oaks", grove(Habit::broadleaf, {chart_oak, chart_oak, chart_beech}, cells, dice.next()));
    set.add_variant("pines",
                    grove(Habit::conifer, {chart_pine, chart_pine, chart_oak}, cells, dice.next()));
  }
  for (const Ramp& leaves :
       {chart_oak, chart_beech, chart_oak, chart_oak, chart_beech, chart_oak}) {
    set.add_variant("tree", sapling(Habit::broadleaf, leaves, dice));
    set.add_variant("pine", sapling(Habit::conifer, chart_pine, dice));
    set.add_variant("young_oaks", thicket(Habit::broadleaf, chart_oak, leaves, dice));
    set.add_variant("young_pines", thicket(Habit::conifer, chart_pine, chart_pine, dice));
  }
  set.add_prop("bush", bush(chart_beech, 3));
}

Canvas flock() {
  Canvas tile;
  for (const Point spot : {Point{1, 2}, Point{9, 5}, Point{3, 10}}) {
    tile.paste(sprite({chart_snow, wood}, ".555b 5544b 443~. b~b~."), spot);
  }
  return tile;
}

Canvas ship() {
  Canvas picture(Point{2, 2} * tile_size);
  picture.fill_oval({15, 24}, {12, 1}, faded(chart_shallows[5], 150));
  picture.paste(outlined(sprite({wood, plaster, red}, R"(
        .........1DDD.......
        .........1DC........
        .........1..........
        ......ffffeed.......
        ..1....ffffeed.1....
        ..1e...ffffeed.1e...
        ..1fe.eeeeddc..1fe..
        ..1fe....1.....1ffe.
        ..1ffeffffffed.1ffed
        ..1ffe.ffffffed1eed.
        ..1eed.ffffffed1....
        ..1...eeeeeddc.1...2
        4441.....1.....1.44.
        3334444444444444433.
        .22122122122122222..
        ..111111111111111...)")),
                {4, 7});
  return picture;
}

}  // namespace

Tileset chart_props() {
  Tileset set("chart_props");
  add_chart_buildings(set);
  add_chart_heights(set);
  add_chart_roads(set);
  add_chart_trees(set);
  set.add_prop("ship", ship());
  set.add_prop("flock", flock());
  return set;
}

}  // namespace art
