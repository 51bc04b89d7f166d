#include "trees.h"

#include <cstdlib>

#include "bare_trees.h"

namespace art {
namespace {

int trunk_height(const Tree& tree) { return 1 + tree.radius / 4; }

Point foot_of(const Tree& tree) { return tree.centre + south * (tree.radius + trunk_height(tree)); }

void draw_trunk(Canvas& canvas, const Tree& tree) {
  const int half_width = tree.radius > 8 ? 2 : 1;
  const Point foot = foot_of(tree);
  for (const Point p : points({-half_width, -tree.radius, 2 * half_width + 1, tree.radius + 1})) {
    const bool shaded = p.y <= -trunk_height(tree) + 1 || p.y == 0;
    const int tone = p.x == half_width ? 1 : 2 + (p.x < 0 ? 1 : 0);
    canvas.put(foot + p, palette::wood[tone - (shaded ? 1 : 0)]);
  }
}

/// Centres of the leaf clumps in eighths of the crown's radius, from the back to the front.
constexpr std::array<Point, 8> clumps{
    {{4, 6}, {-4, 7}, {8, 1}, {-8, 2}, {5, -6}, {-6, -5}, {-1, -8}, {0, 0}}};

int rounded_sixteenth(int value) { return (value + (value < 0 ? -7 : 7)) / 16; }

/// Skirts of boughs, each wider than the one above and shaded by it.
void draw_boughs(Canvas& canvas, const Tree& tree) {
  const int rows = 2 * tree.radius + 2;
  const int skirt = tree.radius > 8 ? 6 : 4;
  for (int row = 0; row < rows; ++row) {
    const int flare = (row + skirt - rows % skirt) % skirt;
    const int reach =
        std::min(row, (row * 2 + flare * 4) * (tree.radius - 1) / (rows * 2 + skirt * 4 - 8));
    for (int x = -reach - 1; x <= reach + 1; ++x) {
      const Point p{x, row - tree.radius - 1};
      const int sunlit = -x * 20 / (reach + 1) + speckle(tree.seed, p, 8);
      int tone = (46 + sunlit + flare * 16 / skirt - row * 12 / rows) / 16;
      // The shadow of the skirt above has a toothed hem.
      if (row > 2 && flare <= (reach > 4 && (x + row) % 3 == 0 ? 1 : 0)) {
        tone = std::min(tone - 1, 2);
      }
      if (std::abs(x) > reach || row == rows - 1) {
        tone = x < 0 ? 1 : 0;
      }
      canvas.put(tree.centre + p, tree.leaves[tone]);
    }
  }
}

}  // namespace

/// The crown is shaded as one ball, and each clump of leaves as a smaller ball upon it.
void draw_crown(Canvas& canvas, const Tree& tree) {
  const int size = std::max(2, (tree.radius + 1) / 3) - (tree.radius < 5 ? 1 : 0);
  const int spread = tree.radius - size - 1;
  Dice dice(tree.seed);
  std::vector<Point> centres;
  for (const Point clump : clumps) {
    const Point spot = (clump * 2 + dice.within(around({}, {1, 1}))) * spread;
    centres.push_back({rounded_sixteenth(spot.x), rounded_sixteenth(spot.y)});
  }
  for (const Point centre : centres) {
    const int rim = centre.x + 2 * centre.y < 0 ? 1 : 0;
    canvas.fill_oval(tree.centre + centre, {size + 1, size + 1}, tree.leaves[rim]);
  }
  canvas.fill_oval(tree.centre, {spread, spread}, tree.leaves[2]);
  for (const Point centre : centres) {
    const int on_crown = -(2 * centre.x + 3 * centre.y) * 7 / tree.radius;
    for (const Point leaf : oval({}, {size, size})) {
      const int on_clump = -(2 * leaf.x + 3 * leaf.y) * 7 / size;
      const Point p = centre + leaf;
      const int light = 55 + on_crown + on_clump + speckle(tree.seed, {p.x / 2, p.y}, 13);
      canvas.put(tree.centre + p, tree.leaves[std::max(1, light / 18)]);
      if (size > 2) {
        canvas.put(tree.centre + p + south, tree.leaves[on_crown > 0 ? 2 : 1]);
      }
    }
  }
}

void draw_tree(Canvas& canvas, const Tree& tree) {
  if (tree.habit == Habit::bare) {
    draw_bare_tree(canvas, tree, foot_of(tree));
    return;
  }
  draw_trunk(canvas, tree);
  if (tree.habit == Habit::conifer) {
    draw_boughs(canvas, tree);
  } else {
    draw_crown(canvas, tree);
  }
}

Canvas lone_tree(Habit habit, const Ramp& leaves, int cells) {
  const int radius = cells == 1 ? 5 : 11;
  Canvas picture(Point{cells, cells} * tile_size);
  const Tree tree{habit, leaves, {cells * 8 - 1, radius + cells}, radius, leaves.tones[3]};
  picture.fill_oval(foot_of(tree) + Point{radius / 3, -cells}, {radius, radius / 3 + 1},
                    palette::shadow);
  draw_tree(picture, tree);
  return picture;
}

Canvas bush(const Ramp& leaves, int radius) {
  Canvas picture;
  picture.fill_oval({9, 7 + radius}, {radius, 2}, palette::shadow);
  draw_crown(picture, {Habit::broadleaf, leaves, {7, 8}, radius, leaves.tones[2]});
  return picture;
}

Canvas bearing(Canvas plant, const Ramp& fruit) {
  for (const Point p : points(plant.area())) {
    const auto leafy = [&](Point side) { return plant.solid(p + side * 2); };
    const bool spaced = (p.x + p.y * 3) % 8 == 0;
    if (spaced && leafy(north) && leafy(east) && leafy(west) && leafy(south + south)) {
      plant.put(p, fruit[4 - speckle(0, p, 2)]);
    }
  }
  return plant;
}

}  // namespace art
