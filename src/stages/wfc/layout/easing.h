// Lays strips of the terrains in between wherever a layout puts two together that cannot meet.
#pragma once

#include "algorithms/wfc/model/terrain_graph.h"
#include "stages/stage.h"

namespace seedmap::wfc {

/// The pass that gives each cell of `classes` the terrain `wanted[class]`, and then moves terrains
/// toward the hub until each may touch its neighbours.
Pass easing(const TerrainGraph& terrains, PassId classes, const std::vector<int>& wanted);

}  // namespace seedmap::wfc
