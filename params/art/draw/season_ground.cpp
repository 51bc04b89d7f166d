// What seasons and weather spread over the land. It is a layer of its own, so no coast moves.
#include "shores.h"
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

/// Small things in the colours of the given ramps, strewn over a ground.
Painter litter(const std::vector<Ramp>& ramps, std::string_view shape, int count,
               const Painter& ground) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    ground(tile, corners, seed);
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

/// Ash with a charred rim, beyond which any ground is singed.
Painter burn() {
  return [](Canvas& tile, Corners corners, Seed seed) {
    const Outline outline(corners, seed, {.fray = 50});
    const Canvas surface = Texture{ash, Marks::pebbles}.draw(seed);
    for (const Point p : points(tile_area)) {
      const int distance = outline.distance(p) + speckle(seed, p, 3);
      if (outline.inside(p)) {
        tile.put(p, distance <= 4 ? ash[distance / 2] : surface.at(p));
      } else if (distance <= 5) {
        tile.put(p, faded(soil[1], 240 - 35 * distance));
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

                        {"tilled", "open", turf({soil, Marks::crops}), 3},
                        {"crops", "open", turf({crops, Marks::crops}), 3},
                        {"wheat", "open", turf({gold, Marks::crops}), 3},
                        {"petals", "open", litter({blossom, blossom, snow}, "4", 7, nothing()), 6},
                        {"tawny", "open", patch({tawny, Marks::tufts})},
                        {"leaves", "tawny",
                         litter({maple, gold, red}, "43. .32", 7, patch({tawny, Marks::tufts}))},
                        {"parched", "tawny", patch({dust, Marks::tufts}), 8},
                        {"cracked", "parched", patch({clay, Marks::cracks}), 8},
                        {"ash", "open", burn(), 8},
                        {"embers", "ash", patch({embers, Marks::pebbles}), 6},
                        {"shoots", "ash", patch({moss, Marks::tufts}), 6},
                    });
}

}  // namespace art
