// What the player stands on in the side view.
#include "shores.h"
#include "side_view.h"
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

/// A corner set is usually drawn half a tile up and left of its cells. What the player touches is
/// not, so that the picture agrees with the collisions: a tile shows the cell of its top left
/// corner, and its other corners only tell it about the neighbours.
struct Nearby {
  explicit Nearby(Corners corners)
      : here(corners[0]), right(corners[1]), below(corners[2]), below_right(corners[3]) {}

  bool here, right, below, below_right;
};

/// A strip of turf along the bottom of a tile, with a few blades above it.
Canvas turf_top(const Ramp& blades, Seed seed) {
  Canvas tile;
  for (int x = 0; x < tile_size; ++x) {
    const int blade = std::max(0, speckle(seed, {x, 0}, 8) - 5);
    const int lit = 2 + speckle(seed, {x, 1}, 2);
    tile.fill({x, turf_row, 1, tile_size}, blades[3]);
    tile.fill({x, turf_row - blade, 1, blade + lit + 1}, blades[4]);
    tile.fill({x, turf_row, 1, lit - 1}, blades[5]);
  }
  return tile;
}

void draw_boulder(Canvas& tile, Point centre, Point radius, const Ramp& stone, int tone) {
  constexpr Point pixel{1, 1};
  tile.fill_oval(centre, radius + pixel, stone[0]);
  tile.fill_oval(centre, radius, stone[tone - 1]);
  tile.fill_oval(centre - pixel, radius - pixel, stone[tone + 1]);
  tile.fill_oval(centre, radius - pixel, stone[tone]);
}

/// The side of a bank, seen from its outside inwards, with lumps that repeat from tile to tile.
void draw_bank(Canvas& tile, Point inwards, const std::array<int, 3>& tones) {
  for (int y = 0; y < tile_size; ++y) {
    const int lump = y % 8 < 5 ? 0 : 1;
    const Point edge{inwards == east ? 13 + lump : 15, y};
    for (int depth = 0; depth < 3; ++depth) {
      tile.put(edge + inwards * depth,
               soil[depth > 0 && lump == 1 ? tones[depth] - 1 : tones[depth]]);
    }
  }
}

/// The turf of the cells below, rounded off where it ends.
void draw_turf(Canvas& tile, Nearby solid, Seed seed) {
  const int left = solid.below ? -tile_size : 12;
  const int right = solid.below_right ? 2 * tile_size : 15;
  const Canvas turf = turf_top(grass, seed);
  for (const Point p : points(tile_area)) {
    const int from_end = std::min(p.x - left, right - p.x);
    const int inside = from_end + std::min(0, p.y - turf_row - 2);
    if (inside > 0 || from_end > 2) {
      tile.put(p, turf.at(p));
    } else if (inside == 0) {
      tile.put(p, grass[0]);
    }
  }
}

void earth(Canvas& tile, Corners corners, Seed seed) {
  const Nearby solid(corners);
  if (solid.here) {
    tile.paste(Texture{soil, Marks::pebbles}.draw(seed));
    if (!solid.right) {
      draw_bank(tile, west, {0, 2, 2});
    }
    return;
  }
  if (solid.below || !solid.right) {
    draw_turf(tile, solid, seed);
  }
  if (solid.right) {
    draw_bank(tile, east, {0, 5, 4});
  }
}

/// As in a wood, a boulder on a corner is shared by four tiles, and those between them vary.
void boulders(Canvas& tile, Corners corners, Seed seed) {
  Dice dice(seed);
  if (corners.all()) {
    tile.fill(tile_area, buried[1]);
  }
  for (int corner = 0; corner < 4; ++corner) {
    if (corners[corner]) {
      tile.fill_oval(corner_points[corner], {9, 8}, buried[1]);
    }
  }
  for (int corner = 0; corner < 4; ++corner) {
    if (corners[corner]) {
      draw_boulder(tile, corner_points[corner], {6, 4}, buried, 3);
    }
  }
  if (corners.count() >= 2) {
    const Point radius = dice.within({3, 3, 4, 3});
    const Point centre = dice.within(around({7, 7}, Point{6, 6} - radius));
    draw_boulder(tile, centre, radius, buried, dice.roll(3, 4));
  }
}

void planks(Canvas& tile, Corners corners, Seed) {
  const Nearby plank(corners);
  const Canvas end = sprite({wood, stone}, ".00. 0fe0 0ed0 0dc0 0dc0 0dc0 0cb0 0cb0 .00.");
  if (plank.here) {
    tile.paste(sprite({wood, stone}, R"(
        0000000000000000
        5555555255555552
        4444444144444441
        4e433441434444e1
        3333333133322331
        2222222122222221
        0000000000000000
        ......0320......
        ......0210......
        .......00.......)"));
  }
  if (plank.here != plank.right) {
    tile.paste(end, {12, 0});
  }
}

}  // namespace

Tileset side_ground() {
  // Each lies on the last, so the ground darkens by itself away from the open air.
  return corner_set("side_ground", {
                                       {"open", "", nothing(), 1},
                                       {"earth", "open", earth, 8, "above_earth"},
                                       {"subsoil", "earth", patch({subsoil, Marks::pebbles})},
                                       {"deep_soil", "subsoil", patch({deep_soil, Marks::stones})},
                                       {"boulders", "subsoil", boulders},
                                       {"planks", "open", planks, 1, "above_planks"},
                                   });
}

}  // namespace art
