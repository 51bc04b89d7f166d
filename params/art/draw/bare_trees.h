// Trees without leaves, in winter or after a fire.
#pragma once

#include "trees.h"

namespace art {

void draw_bare_tree(Canvas& canvas, const Tree& tree, Point foot);

}  // namespace art
