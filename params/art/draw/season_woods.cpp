// The woods and rocks of those seasons and weathers that the overworld's cover lacks.
#include "cliffs.h"
#include "tilesets.h"
#include "woods.h"

namespace art {

Tileset season_woods() {
  using namespace palette;
  return corner_set(
      "season_woods",
      {
          {"open", "", nothing(), 1},
          {"blossom", "open",
           woods({Habit::broadleaf, {blossom, blossom, blossom, plaster, birch}})},
          {"old_blossom", "blossom", elders(blossom), 1},
          {"withered", "open", woods({Habit::broadleaf, {withered, withered, gold}}), 8},
          {"bare", "open", woods({Habit::bare, {snowy_bark}}), 8},
          {"snowy_pine", "open", woods({Habit::conifer, {snowy_pine}}), 8},
          {"burning", "open", woods({Habit::burning, {charcoal}}), 8},
          {"charred", "open", woods({Habit::bare, {charcoal}}), 8},
          {"snowy_rock", "open", cliff({{snow, Marks::stones}, rock, snow}), 6},

      });
}

}  // namespace art
