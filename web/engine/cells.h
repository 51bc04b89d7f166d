// What one cell holds, and which rule put it there.
#pragma once

#include "design.h"

namespace seedmap::explorer {

/// For each layer that the request's "layer" shows, what its cell "x", "y" holds.
Json read_cell(Design& design, const Json& request);

/// The same for every layer, each with the entry of its stage's "rules" or "zones" that made it.
Json explain_cell(Design& design, const Json& request);

}  // namespace seedmap::explorer
