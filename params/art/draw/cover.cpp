// What stands on the ground of the overworld: woods, and rock in three tiers.
#include "cliffs.h"
#include "tilesets.h"
#include "woods.h"

namespace art {

Tileset cover() {
  using namespace palette;
  return corner_set(
      "cover",
      {
          {"open", "", nothing(), 1},
          {"forest", "open", woods({Habit::broadleaf, {oak, oak, oak, birch}}), 20},
          {"maple", "open", woods({Habit::broadleaf, {maple, maple, maple, gold, gold, red}}), 20},
          {"old_forest", "forest", elders(oak), 1},
          {"old_maple", "maple", elders(maple), 1},
          {"pine", "open", woods({Habit::conifer, {pine, pine, oak}}), 16},
          {"rock", "open", cliff({{rock, Marks::stones}, rock, rock})},
          {"crag", "rock", cliff({{crag, Marks::stones}, rock, crag})},
          {"peak", "crag", cliff({{snow, Marks::ripples}, stone, snow})},
      });
}

}  // namespace art
