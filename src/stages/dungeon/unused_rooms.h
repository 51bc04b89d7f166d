// A mistyped kind of room is a plain hall, so only the room that it leaves unused gives it away.
#pragma once

#include "stages/stage.h"

namespace seedmap::dungeon {

/// Of each template that no floor can have, and of any such room if its name seems mistyped.
void warn_of_unused_rooms(const Value& settings, StageBuilder& builder);

}  // namespace seedmap::dungeon
