// Trees that have lost their leaves, to winter or to fire.
#pragma once

#include "trees.h"

namespace art {

/// Keeps within the space that the tree's crown would fill.
void draw_bare_tree(Canvas& canvas, const Tree& tree, Point foot);

/// A fire that stands on `base` and is about twice as high as its `radius`.
void draw_flames(Canvas& canvas, Point base, int radius, Seed seed);

}  // namespace art
