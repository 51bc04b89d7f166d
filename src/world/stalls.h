// Tells before a map is begun whether its settings would keep the user waiting.
#pragma once

#include "world/stage_graph.h"

namespace seedmap {

/// Refuses work that is both long and out of all proportion to the window. `needed` is by pass.
void refuse_stalls(const StageGraph& graph, const std::vector<bool>& needed, Rect window,
                   Tick tick);

}  // namespace seedmap
