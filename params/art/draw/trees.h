// Trees and bushes of any size.
#pragma once

#include "canvas.h"
#include "dice.h"

namespace art {

/// A bare tree has no leaves, and their ramp colours its branches instead.
enum class Habit { broadleaf, conifer, bare };

struct Tree {
  Habit habit = Habit::broadleaf;
  Ramp leaves;
  Point centre{};  ///< Of the crown.
  int radius = 6;
  Seed seed = 0;
};

void draw_crown(Canvas& canvas, const Tree& tree);
void draw_tree(Canvas& canvas, const Tree& tree);

/// One tree with its shadow, filling a square of `cells` tiles a side.
Canvas lone_tree(Habit habit, const Ramp& leaves, int cells);
Canvas bush(const Ramp& leaves, int radius);
/// The same plant with fruit or flowers dotted over the middle of its crown.
Canvas bearing(Canvas plant, const Ramp& fruit);

}  // namespace art
