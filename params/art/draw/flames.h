// Fire, with its glow and its smoke.
#pragma once

#include "canvas.h"
#include "dice.h"

namespace art {

/// A fire somewhere within a square of `cells` tiles a side.
Canvas blaze(int cells, Seed seed);

}  // namespace art
