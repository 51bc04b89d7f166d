// Pictures of a world, near and far, and the sites in them.
#pragma once

#include "design.h"

namespace seedmap::explorer {

/// These layers at every `stride`-th cell, as a map whose cells are those nodes.
Map sampled_map(const Recipe& recipe, WorldKey key, const std::vector<int>& layers, Rect nodes,
                int stride, PatchCache* cache);

/// Of the request's "nodes" at its "stride" and "scale", as pixels or as a PNG file.
Json draw_view(Design& design, const Json& request);
Json draw_png(Design& design, const Json& request);

/// Those in the request's "cells" that lie at least its "gap" apart, on average.
Json list_sites(Design& design, const Json& request);
/// As `seedmap locate`.
Json locate_sites(Design& design, const Json& request);

}  // namespace seedmap::explorer
