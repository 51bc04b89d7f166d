// Turns a background into a larger one that looks like a solved map.
//
// What a block's ring holds runs on into the block: the background's plain tile, or its streets and
// stripes. A wide margin gives that room to end. A stirred background needs hardly any, since what
// runs on from it is what a map would have there anyway. The price is that its largest features
// tend to come again wherever it repeats.
#pragma once

#include "algorithms/wfc/endless/background.h"
#include "algorithms/wfc/endless/staggered_filler.h"

namespace seedmap::wfc {

/// It repeats after 120 cells or a few more. `background` has no patches.
Background stirred(const Background& background, const StaggeredFiller& filler);

}  // namespace seedmap::wfc
