// Says in words which tiles a terrain set lacks.
#pragma once

#include <string>

#include "algorithms/wfc/model/mending.h"

namespace seedmap::wfc {

/// Names the missing tiles, and says what is drawn instead.
std::string gap_text(const Gap& gap, const Adjacency& rules, bool is_mended);

}  // namespace seedmap::wfc
