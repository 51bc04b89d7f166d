// The ground of the overworld.
#include "shores.h"
#include "tilesets.h"

namespace art {

Tileset land() {
  return corner_set("land", {
                                {"deep", "", everywhere({palette::deep, Marks::waves})},
                                {"water", "deep", shelf({palette::water, Marks::waves})},
                                {"sand", "water", beach({palette::sand, Marks::ripples})},
                                {"grass", "sand", turf(lawn), 16},
                                {"meadow", "grass", patch({palette::meadow, Marks::flowers})},
                                {"steppe", "grass", patch({palette::steppe, Marks::tufts})},
                                {"moor", "grass", patch({palette::moor, Marks::tufts})},
                                {"snow", "moor", turf({palette::snow, Marks::ripples})},
                                {"wheat", "grass", turf({palette::gold, Marks::crops}), 4},
                            });
}

}  // namespace art
