// What lies behind the player in the side view: hills, woods, cave walls, water and trees.
#include "corner_set.h"
#include "side_view.h"
#include "sprite.h"
#include "tilesets.h"
#include "trees.h"

namespace art {
namespace {

using namespace palette;

/// A skyline whose western slopes catch the sun.
Painter hills(const Ramp& stone) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    const Outline outline(corners, seed, {.wander = 70, .fray = 8});
    const Canvas surface = Texture{stone, Marks::ripples}.draw(seed);
    for (const Point p : points(tile_area)) {
      if (outline.inside(p)) {
        const int depth = outline.steps(p, north + west);
        tile.put(p, depth <= 4 ? stone[depth <= 2 ? 5 : 4] : surface.at(p));
      }
    }
  };
}

/// Round crowns that melt into one mass. Only those against the sky are lit.
Painter canopy(const Ramp& leaves) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    if (corners.all()) {
      tile.paste(Texture{leaves, Marks::tufts}.draw(seed));
      return;
    }
    Dice dice(seed);
    std::vector<std::pair<Point, int>> crowns;
    for (int corner = 0; corner < 4; ++corner) {
      if (corners[corner]) {
        crowns.emplace_back(corner_points[corner], 10);
      }
    }
    if (corners[2] && corners[3]) {
      crowns.emplace_back(dice.within({7, 6, 2, 5}), 6);
    }
    for (int inset = 0; inset < 3; ++inset) {
      for (const auto& [centre, radius] : crowns) {
        tile.fill_oval(centre + south * (inset * inset), {radius, radius}, leaves[5 - inset]);
      }
    }
  };
}

/// Stones piled up on the right, which hide the straight edge of a cave's back wall.
void draw_pillar(Canvas& tile, Dice& dice) {
  for (const int y : {16, 8, 0}) {
    draw_boulder(tile, {12, y}, {y == 8 ? dice.roll(3, 6) : 4, 4}, cave_wall, 2);
  }
}

/// Also fills the cell above, since a platform or a ragged roof there would let the sky through.
void cave_wall_behind(Canvas& tile, Corners corners, Seed seed) {
  const Nearby cave(corners);
  const bool walled = cave.here || cave.below;
  Dice dice(seed);
  if (walled) {
    tile.fill(tile_area, grotto[2]);
  }
  if (corners.all() && dice.one_in(2)) {
    const Point radius = dice.within({2, 1, 5, 4});
    const Point centre = dice.within(around({7, 7}, Point{7, 6} - radius));
    tile.fill_oval(centre + south, radius, grotto[1]);
    tile.fill_oval(centre + north, radius, grotto[4]);
    tile.fill_oval(centre, radius, grotto[3]);
  }
  // The mouth lies between this cell and the next, and only this tile knows of it.
  if (walled != (cave.right || cave.below_right)) {
    draw_pillar(tile, dice);
  }
}

void still_water(Canvas& tile, Corners corners, Seed seed) {
  if (corners[0]) {
    tile.paste(Texture{water, Marks::waves}.draw(seed));
  } else if (corners[2]) {
    tile.paste(sprite({water, snow}, R"(
        .eee.....eee....
        e555ee.ee555ee.e
        544455e5544455e5
        4444445444444454
        4334444443344444)"),
               {0, 11});
  }
}

/// A picture of two tiles a side around every corner.
Painter stamp(const Canvas& picture) {
  return [=](Canvas& tile, Corners corners, Seed) {
    for (int corner = 0; corner < 4; ++corner) {
      if (corners[corner]) {
        tile.paste(picture, corner_points[corner] - Point{tile_size, tile_size});
      }
    }
  };
}

/// Trees stand a little right of their corner, which keeps the trunk on its own cell.
constexpr int tree_column = tile_size + 2;

Painter trunk() {
  Canvas picture(Point{2, 2} * tile_size);
  for (const Point p : points({0, 6, 5, 26})) {
    constexpr std::array<int, 5> bark{1, 4, 3, 2, 0};
    const bool shaded = p.y < 17 || speckle(1, {p.x, p.y / 3}, 4) == 0;
    picture.put(p + east * (tree_column - 2), wood[bark[p.x] - (shaded ? 1 : 0)]);
  }
  return stamp(picture);
}

Painter crown(Habit habit, const Ramp& leaves) {
  Canvas picture(Point{2, 2} * tile_size);
  const Tree tree{habit, leaves, {tree_column, habit == Habit::conifer ? 18 : 17}, 13, 7};
  (habit == Habit::conifer ? draw_tree : draw_crown)(picture, tree);
  return stamp(picture);
}

}  // namespace

Tileset side_scenery() {
  return corner_set("side_scenery", {
                                        {"open", "", nothing(), 1},
                                        {"foothills", "open", hills(foothill), 6},
                                        {"far_wood", "open", canopy(far_wood), 6},
                                        {"near_wood", "open", canopy(near_wood), 6},
                                        {"cave", "open", cave_wall_behind, 20},
                                        {"water", "open", still_water, 6},
                                        {"trunk", "open", trunk(), 1, "treetop"},
                                        {"oak", "open", crown(Habit::broadleaf, oak), 1},
                                        {"birch", "open", crown(Habit::broadleaf, birch), 1},
                                        {"cherry", "open", crown(Habit::broadleaf, blossom), 1},
                                        {"pine", "open", crown(Habit::conifer, pine), 1},
                                    });
}

}  // namespace art
