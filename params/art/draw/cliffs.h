// High ground, seen from the south: a top, a face below it and a shadow beyond that.
#pragma once

#include "corner_set.h"

namespace art {

struct CliffStyle {
  Texture top;
  Ramp face;
  Ramp rim;           ///< Colours the edge of the top.
  int rim_width = 2;  ///< In pixels; it darkens inwards.
};

Painter cliff(const CliffStyle& style);

}  // namespace art
