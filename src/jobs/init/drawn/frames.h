// A frame is a wall or a line that runs round a drawing, and is nowhere else in it. It says where
// the map stops, and in a world it could only lie about in scraps.
#pragma once

#include "stages/fabric/stacks.h"

namespace seedmap::init {

/// Makes its cells `no_stack`, and returns how thick it was. That is 0 if there is none.
int remove_frame(Grid<int>& sheet);

}  // namespace seedmap::init
