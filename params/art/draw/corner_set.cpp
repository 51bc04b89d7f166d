#include "corner_set.h"

#include <algorithm>

namespace art {
namespace {

constexpr Corners all_corners{0b1111};

/// Long straight borders show repetition soonest; diagonals are rare.
int variants_of(Corners corners) {
  if (corners.count() != 2) {
    return 3;
  }
  return corners[0] == corners[3] ? 1 : 4;
}

Seed terrain_seed(const Terrain& terrain) {
  return seed_of(terrain.guise_of.empty() ? terrain.name : terrain.guise_of);
}

WangLabels labels_of(Corners corners, const Terrain& terrain) {
  const auto at = [&](int corner) { return corners[corner] ? terrain.name : terrain.lies_on; };
  return {"", at(1), "", at(3), "", at(2), "", at(0)};
}

void add_whole_tiles(Tileset& set, const Terrain& terrain) {
  for (int variant = 0; variant < terrain.variants; ++variant) {
    Tile tile{.name = variant == 0 ? terrain.name : "", .labels = labels_of(all_corners, terrain)};
    terrain.paint(tile.picture, all_corners, mix(terrain_seed(terrain), variant));
    set.add(tile);
  }
}

void add_border_tiles(Tileset& set, const Terrain& terrain, const Terrain& beneath) {
  Dice dice(terrain_seed(terrain));
  for (Corners corners = 1; corners != all_corners; corners = corners.to_ulong() + 1) {
    for (int variant = 0; variant < variants_of(corners); ++variant) {
      const bool above = corners[2] && !corners[0];
      Tile tile{.tag = above ? terrain.perch : "", .labels = labels_of(corners, terrain)};
      beneath.paint(tile.picture, all_corners, dice.next());
      terrain.paint(tile.picture, corners, dice.next());
      set.add(tile);
    }
  }
}

}  // namespace

Tileset corner_set(const std::string& name, const std::vector<Terrain>& terrains) {
  Tileset set(name, "corner");
  for (const Terrain& terrain : terrains) {
    add_whole_tiles(set, terrain);
    const auto beneath = std::find_if(terrains.begin(), terrains.end(), [&](const auto& other) {
      return other.name == terrain.lies_on;
    });
    if (beneath != terrains.end()) {
      add_border_tiles(set, terrain, *beneath);
    }
  }
  return set;
}

Painter everywhere(Texture texture) {
  return [=](Canvas& tile, Corners, Seed seed) { tile.paste(texture.draw(seed)); };
}

Painter nothing() {
  return [](Canvas&, Corners, Seed) {};
}

}  // namespace art
