// Walks over a map's rivers, roads and buildings, knowing only its cells and objects.
#pragma once

#include "support/scratch.h"

namespace seedmap::test {

const MapLayer& layer_of(const Map& map, const std::string& name);

/// All over the world, and at its corners. Neighbours in the list lie near each other, so that they
/// can share a cache.
std::vector<Rect> windows_to_walk(int count, int side);

struct Walk {
  /// How much there was to judge.
  int seen = 0;
  Names faults;
};

/// Each stretch of `river` reaches a lake, the sea or the window's border.
void walk_rivers(const Map& map, const std::string& water, Walk& walk);

/// Each dead end is a site. Roads lie on land, and bridges run straight over water from road to
/// road.
void walk_roads(const Map& map, const std::string& roads, const std::string& water,
                const Names& sites, int span, Walk& walk);

/// The stage's boxes do not meet, and two of one name show the same tiles in all of its layers.
void walk_prefabs(const Map& map, const std::string& stage,
                  std::map<std::string, std::string>& looks, Walk& walk);

}  // namespace seedmap::test
