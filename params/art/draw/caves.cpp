// The floors and walls of the caves. Walls are a set of their own, so they can stand on any floor.
#include "cliffs.h"
#include "shores.h"
#include "tilesets.h"

namespace art {

Tileset cave_floors() {
  using namespace palette;
  return corner_set("cave_floors", {
                                       {"floor", "", everywhere({cave_floor, Marks::cracks}), 16},
                                       {"gravel", "floor", patch({gravel, Marks::pebbles})},
                                       {"moss", "floor", turf({moss, Marks::tufts})},
                                       {"pool", "floor", pool({lagoon, Marks::waves}, cave_floor)},
                                       {"depths", "pool", patch({abyss, Marks::waves})},
                                   });
}

Tileset cave_walls() {
  using namespace palette;
  return corner_set("cave_walls", {
                                      {"open", "", nothing(), 1},
                                      {"wall", "open",
                                       cliff({{bedrock, Marks::stones}, cave_wall, cave_wall, 6})},
                                  });
}

}  // namespace art
