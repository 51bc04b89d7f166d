// Makes one floor: its plan, its objects and its rooms.
#pragma once

#include "stages/dungeon/design.h"

namespace seedmap::dungeon {

void make_floor(const Design& design, const Job& job);

}  // namespace seedmap::dungeon
