// Finds the layers of which a map's picture shows nothing.
#pragma once

#include "world/map.h"

namespace seedmap {

/// A line for each exported layer whose tiles all lie under opaque ones. Those must cover most of
/// the window, as ground does, since a floor is meant to lie under its roof.
Names hidden_layers(const Map& map);

}  // namespace seedmap
