// Draws an overview: each node in the mean colour of its tiles, marks for the sites, and a legend.
#pragma once

#include "world/overview.h"

namespace seedmap {

/// Without a scale, in pixels to a node, the picture is about a thousand pixels across.
Image draw_overview(const Overview& overview, std::optional<int> scale);

}  // namespace seedmap
