// Invisible tiles that measure distance. Each terrain meets only the one before it and the one
// after, so WFC must count its way from `d0` to `d8`, and every tile is tagged with its count.
#include "outline.h"
#include "tilesets.h"

namespace art {

Tileset side_gauge() {
  Tileset set("side_gauge", "corner");
  constexpr int farthest = 8;
  for (int distance = 0; distance < farthest; ++distance) {
    // The tile that is wholly the nearer terrain came with the distance before.
    for (unsigned pattern = distance == 0 ? 0 : 1; pattern <= 0b1111; ++pattern) {
      const Corners further(pattern);
      const auto at = [&](int corner) {
        return 'd' + std::to_string(distance + (further[corner] ? 1 : 0));
      };
      set.add({.tag = at(0), .labels = {"", at(1), "", at(3), "", at(2), "", at(0)}});
    }
  }
  return set;
}

}  // namespace art
