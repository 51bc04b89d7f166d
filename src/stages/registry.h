// Every kind of stage.
#pragma once

#include "stages/stage.h"

namespace seedmap {

const std::vector<StageKind>& stage_kinds();
Names stage_kind_names();

/// There must be one of this name.
const StageKind& stage_kind(std::string_view name);

}  // namespace seedmap
