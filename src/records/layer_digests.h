// Digests of what a map holds, whatever files it is written to.
#pragma once

#include "world/map.h"

namespace seedmap {

/// From a name to a digest.
using Digests = std::map<std::string, std::string>;

Digests layer_digests(const Map& map);

}  // namespace seedmap
