// The ground in and round a town: lawns, and gardens and fields that a fence, wall or hedge closes.
#include "shores.h"
#include "sprite.h"
#include "tilesets.h"
#include "trees.h"

namespace art {
namespace {

/// Draws what grows in the part of a tile that lies inside the barrier.
using Filling = std::function<void(Canvas& tile, Rect room, Seed seed)>;

struct Enclosure {
  Canvas along_row;     ///< One tile's length of the barrier from west to east.
  Canvas along_column;  ///< The same from north to south.
  Filling fill;
};

Canvas repeated(const Canvas& unit, Point direction) {
  const Rect area = unit.area();
  const int step = direction.x * area.width + direction.y * area.height;
  Canvas run(Point{area.width, area.height} + direction * (tile_size - step));
  for (int offset = 0; offset < tile_size; offset += step) {
    run.paste(unit, direction * offset);
  }
  return run;
}

/// Each tile is a bed of one crop.
void plant_vegetables(Canvas& tile, Rect room, Seed seed) {
  using namespace palette;
  const std::array crops{
      sprite({birch}, ".44. 4543 3432 .11."),       // cabbages
      sprite({oak, maple}, "4.5. .43. .ed. .c.."),  // carrots
      sprite({gold}, "5.5. 4.4. 3432 .2.1"),        // barley
      sprite({oak, red}, ".43. 4e32 32d1 .11."),    // tomatoes
  };
  const Canvas crop = Dice(seed).pick(crops);
  for (const Point p : points(room)) {
    tile.put(p, soil[p.y % 8 < 6 ? 2 : 3]);
  }
  for (const Point bed : points({0, 0, 4, 2})) {
    const Point spot{bed.x * 4, bed.y * 8 + 1};
    if (room.contains(spot) && room.contains(spot + Point{3, 3})) {
      tile.paste(crop, spot);
    }
  }
}

void plant_orchard(Canvas& tile, Rect room, Seed seed) {
  Dice dice(seed);
  if (room.width == tile_size && room.height == tile_size) {
    const Ramp fruit = dice.pick(std::array{palette::red, palette::gold});
    tile.paste(bearing(lone_tree(Habit::broadleaf, palette::oak, 1), fruit));
    return;
  }
  if (room.width == tile_size || room.height == tile_size) {
    const Point middle{room.x + room.width / 2, room.y + room.height / 2};
    const Ramp leaves = dice.pick(std::array{palette::oak, palette::birch, palette::blossom});
    tile.paste(bush(leaves, 3), middle - Point{8, 9});
    return;
  }
  for (int left = 3; left > 0; --left) {
    const Ramp petals = dice.pick(std::array{palette::blossom, palette::snow, palette::gold});
    tile.paste(sprite({petals, palette::oak}, "54 43 c."),
               dice.within({room.x, room.y, room.width - 1, room.height - 2}));
  }
}

Filling sown_with(Texture texture) {
  return [=](Canvas& tile, Rect room, Seed seed) {
    const Canvas surface = texture.draw(seed);
    for (const Point p : points(room)) {
      tile.put(p, surface.at(p));
    }
  };
}

/// `side` is -1, 0 or 1 on each axis: {-1, -1} is the top left corner, and {0, 0} the middle.
void draw_plot(Canvas& tile, const Enclosure& plot, Point side, Seed seed) {
  constexpr int inset = 4;
  const Rect room{side.x < 0 ? inset : 0, side.y < 0 ? inset + 2 : 0,
                  tile_size - (side.x == 0 ? 0 : inset), tile_size - (side.y == 0 ? 0 : inset + 2)};
  plot.fill(tile, room, seed);

  const Point barrier{side.x < 0 ? 1 : 11, side.y < 0 ? 1 : 8};
  const Rect bounds{side.x < 0 ? barrier.x : 0, side.y < 0 ? barrier.y : 0,
                    side.x == 0 ? tile_size : tile_size - 1, tile_size - (side.y > 0 ? 6 : 0)};
  for (const Point p : points(tile_area)) {
    const Color across = side.y == 0 ? Color{} : plot.along_row.at({p.x, p.y - barrier.y});
    const Color down = side.x == 0 ? Color{} : plot.along_column.at({p.x - barrier.x, p.y});
    const bool in_span = bounds.contains({p.x, bounds.y});
    tile.put(p, side.y < 0 && in_span ? across : Color{});
    tile.put(p, bounds.contains({bounds.x, p.y}) ? down : Color{});
    tile.put(p, side.y > 0 && in_span ? across : Color{});
  }
}

void draw_gate(Canvas& tile) {
  tile.fill({8, 8, 6, 8}, palette::sand[2]);
  tile.paste(sprite({palette::wood}, "53....53 42444442 42~~~~42 42333342 21~~~~21"), {7, 9});
}

/// For rectangles: at an inner corner the barrier has a gap.
Painter enclosed(const Enclosure& plot) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    const auto holds = [&](int first, int second) {
      return corners[first] || corners[second] ? 1 : 0;
    };
    const Point side{holds(0, 2) - holds(1, 3), holds(0, 1) - holds(2, 3)};
    if (corners.all()) {
      tile.paste(lawn.draw(seed));
    }
    draw_plot(tile, plot, side, seed);
    // In a corner, so that every plot has exactly one.
    if (side == south + west) {
      draw_gate(tile);
    }
  };
}

Painter fenced(const Ramp& paint, const Filling& fill) {
  return enclosed({repeated(sprite({paint}, ".42. .42. 3423 ~42~ 2322 ~21~ .~~~"), east),
                   repeated(sprite({paint}, ".53~ .42~ .32~ .21~"), south), fill});
}

Painter walled(const Filling& fill) {
  using palette::stone;
  return enclosed({repeated(sprite({stone}, R"(
                            22222222
                            55545554
                            44434443
                            33213321
                            21222122
                            11111111
                            ~~~~~~~~)"),
                            east),
                   repeated(sprite({stone}, "2541~ 2541~ 2441~ 2331~"), south), fill});
}

Painter hedged(const Filling& fill) {
  using palette::oak;
  return enclosed({repeated(sprite({oak}, R"(
                            .343..3.
                            34543443
                            34433432
                            23322322
                            12211221
                            11101110
                            ~~~~~~~~)"),
                            east),
                   repeated(sprite({oak}, "2431~ 3542~ 2431~ 1321~"), south), fill});
}

}  // namespace

Tileset town_ground() {
  using namespace palette;
  return corner_set("town_ground",
                    {
                        {"grass", "", everywhere(lawn), 16},
                        {"meadow", "grass", patch({meadow, Marks::flowers})},
                        {"water", "grass", pool({water, Marks::waves}, soil)},
                        {"garden", "grass", fenced(plaster, plant_vegetables), 6},
                        {"orchard", "grass", walled(plant_orchard), 4},
                        {"wheat", "grass", hedged(sown_with({gold, Marks::crops})), 4},
                        {"fallow", "grass", hedged(sown_with({soil, Marks::crops})), 4},
                        {"pasture", "grass", fenced(wood, sown_with({meadow, Marks::flowers}))},
                    });
}

}  // namespace art
