#include "woods.h"

namespace art {
namespace {

/// A tree on a corner is shared by four tiles, so all such trees are alike.
Tree corner_tree(const Woodland& wood, int corner) {
  return {wood.habit, wood.leaves.front(), corner_points[corner] + north, 7, 5};
}

/// A tree that keeps within the tile may be anything.
Tree inner_tree(const Woodland& wood, Dice& dice) {
  const int radius = dice.roll(5, 7);
  const int slack = tile_size - 1 - 2 * radius;
  const Point centre = dice.within({radius, radius, slack + 1, std::max(1, slack - 2)});
  return {wood.habit, dice.pick(wood.leaves), centre, radius, dice.next()};
}

void draw_shaded_bare_tree(Canvas& tile, const Tree& tree) {
  tile.fill_oval(tree.centre + Point{1, tree.radius + 1}, {tree.radius - 2, 1},
                 palette::half_shadow);
  draw_tree(tile, tree);
}

/// No crowns hide the ranks of a bare wood, so the trees between its corners stray further.
Painter bare_woods(const Ramp& bark) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    Dice dice(seed);
    for (int corner = 0; corner < 4; ++corner) {
      if (corners[corner]) {
        draw_shaded_bare_tree(tile, {Habit::bare, bark, corner_points[corner], 5, 5});
      }
    }
    const int radius = dice.roll(4, 6);
    const int slack = tile_size - 2 * radius;
    const Point centre = dice.within({radius, radius, slack, slack - 3});
    if (dice.roll(2, 5) <= static_cast<int>(corners.count())) {
      draw_shaded_bare_tree(tile, {Habit::bare, bark, centre, radius, dice.next()});
    }
  };
}

}  // namespace

Painter woods(const Woodland& wood) {
  if (wood.habit == Habit::bare) {
    return bare_woods(wood.leaves.front());
  }
  return [=](Canvas& tile, Corners corners, Seed seed) {
    Dice dice(seed);
    std::vector<Tree> trees;  // from the back to the front
    for (int corner = 0; corner < 4; ++corner) {
      if (corners[corner]) {
        trees.push_back(corner_tree(wood, corner));
        tile.fill_oval(corner_points[corner] + Point{1, 4}, {8, 6}, palette::shadow);
      }
    }
    if (dice.roll(2, 3) <= static_cast<int>(corners.count())) {
      // Some inner trees overtop the row in front, which breaks up the ranks.
      const bool tall = corners.all() && wood.habit == Habit::broadleaf && dice.one_in(2);
      const auto behind = static_cast<int>((corners & Corners{0b0011}).count());
      trees.insert(tall ? trees.end() : trees.begin() + behind, inner_tree(wood, dice));
    }
    for (const Tree& tree : trees) {
      draw_tree(tile, tree);
    }
  };
}

Painter elders(const Ramp& leaves, Habit habit) {
  return [=](Canvas& tile, Corners corners, Seed) {
    for (int corner = 0; corner < 4; ++corner) {
      if (!corners[corner]) {
        continue;
      }
      if (habit == Habit::bare) {
        draw_tree(tile, {habit, leaves, corner_points[corner] + north * 3, 12, 3});
      } else {
        tile.fill_oval(corner_points[corner] + Point{2, 4}, {11, 10}, palette::shadow);
        draw_crown(tile, {habit, leaves, corner_points[corner], 12, 3});
      }
    }
  };
}

}  // namespace art
