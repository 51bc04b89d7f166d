// A floor's rooms and corridors once they are dug, and the two ways to get them.
#pragma once

#include "stages/dungeon/quest.h"

namespace seedmap::dungeon {

struct Layout {
  std::vector<Chamber> chambers;
  std::vector<Link> links;
  Quest quest;
};

/// Cuts the floor into plots and fills each. It cannot fail, but takes no direction.
Layout dig_packed(const Design& design, Stream& stream, FloorPlan& floor);

/// Grows the floor as its direction says; see growth.h.
Layout dig_directed(const Design& design, const Survey& survey, Stream& stream, FloorPlan& floor);

}  // namespace seedmap::dungeon
