// Checks a template as it was drawn, and makes it ready to be placed.
#pragma once

#include "stages/dungeon/design.h"

namespace seedmap::dungeon {

/// Refuses one with no way in, with parts that cannot be reached, or with too few free cells.
void check_pattern(const Template& drawn, int least_free, const Value& place);

/// Turns it, walls it in, and finds its doorways. These are wall until a corridor comes.
Pattern finished_pattern(const Template& drawn, Orientation orientation, const Catalog& catalog);

/// Those that take a corridor of this width, with wall on both sides of it. A door that is drawn
/// narrower takes in the wall beside it.
std::vector<Doorway> wide_doorways(const Pattern& pattern, int width);

}  // namespace seedmap::dungeon
