// Finds which limit makes a puzzle unsolvable, for the error message.
#pragma once

#include "algorithms/wfc/solver/solver.h"

namespace seedmap::wfc {

/// Refuses with the first limit, and its first cell, that cannot be met along with those before it.
/// Returns if the limits are not at fault.
void refuse_limit_at_fault(const Rules& rules, const Cells& puzzle, const Limits& limits);

}  // namespace seedmap::wfc
