// What `seedmap check` says of a `wfc` stage.
#pragma once

#include "stages/wfc/setup.h"

namespace seedmap::wfc {

Explanation explain(const Setup& setup, const Catalog& catalog);

}  // namespace seedmap::wfc
