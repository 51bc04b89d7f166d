// Surfaces: a flat colour with a few marks. Marks keep within the tile, so all variants join.
#pragma once

#include "canvas.h"
#include "dice.h"

namespace art {

enum class Marks { waves, ripples, tufts, cracks, pebbles, stones, flowers, crops };

struct Texture {
  Ramp ramp;
  Marks marks = Marks::tufts;

  [[nodiscard]] Canvas draw(Seed seed) const;
};

constexpr Texture lawn{palette::grass, Marks::tufts};

}  // namespace art
