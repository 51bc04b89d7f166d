// Every kind of stage.
#pragma once

#include "stages/stage.h"

namespace seedmap {

const std::vector<StageKind>& stage_kinds();

}  // namespace seedmap
