// What seasons and weather spread over the land. It is a layer of its own, so no coast moves.
#include "shores.h"
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

/// Small things in the colours of the given ramps, through which the ground shows.
Painter litter(const std::vector<Ramp>& ramps, std::string_view shape, int count) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    const Outline outline(corners, seed, {});
    Dice dice(seed);
    for (int i = 0; i < count; ++i) {
      const Point spot = dice.within({0, 0, tile_size - 2, tile_size - 1});
      const Ramp ramp = dice.pick(ramps);
      if (outline.inside(spot)) {
        tile.paste(sprite({ramp}, shape), spot);
      }
    }
  };
}

}  // namespace

Tileset season_ground() {
  return corner_set("season_ground",
                    {
                        {"open", "", nothing(), 1},
                        {"ice", "open", turf({floe, Marks::cracks}), 8},
                        {"snow", "ice", turf({snow, Marks::ripples})},
                        {"old_snow", "snow", patch({old_snow, Marks::tufts}), 6},
                        {"drift", "open", turf({snow, Marks::ripples}), 4},
                        {"tilled", "open", turf({soil, Marks::crops}), 3},
                        {"crops", "open", turf({crops, Marks::crops}), 3},
                        {"wheat", "open", turf({gold, Marks::crops}), 3},
                        {"petals", "open", litter({blossom, blossom, snow}, "4", 7), 6},
                        {"leaves", "open", litter({maple, gold, red}, "43. .32", 7), 6},
                        // Ash lies on parched ground, which gives every burn a scorched rim.
                        {"parched", "open", patch({dust, Marks::cracks}), 8},
                        {"ash", "parched", patch({ash, Marks::pebbles}), 8},
                        {"embers", "ash", patch({embers, Marks::pebbles}), 6},
                        {"shoots", "ash", patch({moss, Marks::tufts}), 6},
                    });
}

}  // namespace art
