// The ways in which one level ground meets another.
#pragma once

#include "corner_set.h"

namespace art {

/// Two grounds of one height, which fray into each other.
Painter patch(Texture texture);
/// A mat that stands a pixel proud, with a lit rim and a shadow.
Painter turf(Texture texture);
/// Shallow water, which fades into the deep.
Painter shelf(Texture texture);
/// Sand that rises from water, with shallows and foam before it.
Painter beach(Texture texture);
/// Water sunk below a bank of the given material.
Painter pool(Texture texture, Ramp bank);

}  // namespace art
