// Roofs, seen from the south and lit from the north-west.
#pragma once

#include "canvas.h"

namespace art {

/// A ridge that runs east to west, with a slope at either end.
void draw_hip_roof(Canvas& canvas, Rect area, const Ramp& tiles);

/// How far a gable's edge rises above its eaves in column `x`.
int gable_rise(Rect area, int x);
/// A ridge that points at the viewer. It leaves a triangle at the bottom of `area` for the wall.
void draw_gable_roof(Canvas& canvas, Rect area, const Ramp& tiles);

void draw_chimney(Canvas& canvas, Point top);

}  // namespace art
