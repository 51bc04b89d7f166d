// Every stage of a world at once: what it shows, what it holds and what it costs.
#pragma once

#include "design.h"

namespace seedmap::explorer {

/// Makes the request's "nodes" at its "stride" with nothing cached. Gives each layer's picture and
/// the spread of its values, and each stage's milliseconds.
Json survey_pipeline(Design& design, const Json& request);

}  // namespace seedmap::explorer
