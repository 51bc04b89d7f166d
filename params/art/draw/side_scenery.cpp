// What lies behind the player in the side view: woods, mountains, caves, water and trees.
#include "corner_set.h"
#include "grotto.h"
#include "shores.h"
#include "sprite.h"
#include "tilesets.h"
#include "trees.h"

namespace art {
namespace {

using namespace palette;

/// The flank of the mountain around a cavern. Its western slopes catch the sun.
void mountainside(Canvas& tile, Corners corners, Seed seed) {
  const Outline outline(corners, seed, {.wander = 160, .fray = 12});
  const Canvas surface = Texture{flank, Marks::stones}.draw(seed);
  for (const Point p : points(tile_area)) {
    if (!outline.inside(p)) {
      continue;
    }
    const int depth = outline.steps(p, north) + speckle(seed, {p.x / 2, 0}, 3);
    if (depth <= 4) {
      tile.put(p, teal[depth <= 2 ? 4 : 3]);
    } else if (outline.steps(p, west) <= 3) {
      tile.put(p, flank[5]);
    } else {
      tile.put(p, outline.steps(p, east) <= 3 ? flank[1] : surface.at(p));
    }
  }
}

void draw_spire(Canvas& tile, Point tip, int height, Color color) {
  for (int y = 0; y < height; ++y) {
    tile.fill(around(tip + south * y, {(y + y % 3) / 3, 0}), color);
  }
}

/// Firs so far away that only their skyline shows.
Painter firs(Color color) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    Dice dice(seed);
    for (int corner = 0; corner < 4; ++corner) {
      if (corners[corner]) {
        draw_spire(tile, corner_points[corner] + north * 14, 30, color);
      }
    }
    if (corners[2] && corners[3]) {
      const int raised = corners[0] || corners[1] ? 0 : 3;
      for (const int x : {5, 10}) {
        draw_spire(tile, dice.within({x, raised, 2, 5}), tile_size, color);
      }
    }
    if (corners.all()) {
      tile.fill(tile_area, color);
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
                                        {"foothills", "open", firs(foothill[3]), 1},
                                        {"far_wood", "open", canopy(far_wood), 6},
                                        {"near_wood", "open", canopy(near_wood), 6},
                                        {"flank", "open", mountainside},
                                        {"fissure", "flank", patch({fissure, Marks::stones})},
                                        {"core", "fissure", patch({core, Marks::stones})},
                                        {"cave", "open", grotto_hollow, 20},
                                        {"recess", "cave", patch({recess, Marks::ripples}), 4},
                                        {"water", "open", still_water, 6},
                                        {"trunk", "open", trunk(), 1, "treetop"},
                                        {"oak", "open", crown(Habit::broadleaf, oak), 1},
                                        {"birch", "open", crown(Habit::broadleaf, birch), 1},
                                        {"cherry", "open", crown(Habit::broadleaf, blossom), 1},
                                        {"pine", "open", crown(Habit::conifer, pine), 1},
                                    });
}

}  // namespace art
