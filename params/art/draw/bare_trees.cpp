#include "bare_trees.h"

#include <cstdlib>

namespace art {
namespace {

/// The point `step` of `steps` along the way, rounded alike to the left and the right.
Point between(Point from, Point to, int step, int steps) {
  const auto part = [&](int way) {
    return (2 * way * step + (way < 0 ? -steps : steps)) / (2 * steps);
  };
  return from + Point{part(to.x - from.x), part(to.y - from.y)};
}

/// Whatever settles on a limb, snow or ash, lies on its upper side.
void draw_limb(Canvas& canvas, Point from, Point to, const Ramp& bark, int tone) {
  const int steps = std::max({1, std::abs(to.x - from.x), std::abs(to.y - from.y)});
  for (int step = 0; step <= steps; ++step) {
    canvas.put(between(from, to, step, steps) + north, bark[5]);
  }
  for (int step = 0; step <= steps; ++step) {
    canvas.put(between(from, to, step, steps), bark[tone]);
  }
}

/// Where the limbs end, in eighths of the crown's radius, from the lowest to the highest.
constexpr std::array<Point, 5> tips{{{-7, -1}, {7, 0}, {-4, -6}, {5, -5}, {0, -7}}};

}  // namespace

void draw_bare_tree(Canvas& canvas, const Tree& tree, Point foot) {
  Dice dice(tree.seed);
  const bool great = tree.radius > 8;
  for (const Point eighths : tips) {
    const Point aim = eighths + south * dice.roll(0, 1);
    const Point tip = tree.centre + between({}, aim, tree.radius, 8);
    const Point fork{foot.x, tree.centre.y + tree.radius * (10 + eighths.y) / 14};
    if (great) {
      const Point elbow = between(fork, tip, 1, 2);
      draw_limb(canvas, elbow, elbow + Point{eighths.x > 0 ? 1 : -1, -5}, tree.leaves, 3);
      draw_limb(canvas, elbow, elbow + Point{eighths.x > 0 ? 5 : -4, 0}, tree.leaves, 3);
      draw_limb(canvas, fork + south, elbow + south, tree.leaves, 1);
    }
    draw_limb(canvas, fork, tip, tree.leaves, 2);
  }
  const int top = tree.centre.y + tree.radius / 4;
  for (int x = great ? -1 : 0; x <= 1; ++x) {
    canvas.fill({foot.x + x, top, 1, foot.y - top + 1}, tree.leaves[2 - 2 * x]);
  }
}

}  // namespace art
