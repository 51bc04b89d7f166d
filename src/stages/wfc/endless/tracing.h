// Follows a layout without any search, where the tileset has a shape for all that it can ask.
#pragma once

#include "algorithms/wfc/model/terrain_graph.h"
#include "stages/stage.h"

namespace seedmap::wfc {

/// The pass that looks up the shape of each cell of the eased `layout`, if that cannot fail.
std::optional<Pass> tracing(const TerrainGraph& terrains, PassId layout);

}  // namespace seedmap::wfc
