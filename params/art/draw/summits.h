// Mountain tops, which stand on the flat tiers of rock.
#pragma once

#include "canvas.h"
#include "dice.h"

namespace art {

/// Two tiles a side. Snow covers `snow_depth` rows from the top.
Canvas summit(const Ramp& stone, int snow_depth, Seed seed);

}  // namespace art
