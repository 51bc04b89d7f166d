// Makes one floor: its plan, its objects and its rooms.
#pragma once

#include "stages/dungeon/design.h"

namespace seedmap::dungeon {

FloorPlan make_floor(const Design& design, const Survey& survey);

}  // namespace seedmap::dungeon
