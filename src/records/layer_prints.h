// The parts of a baseline's prints: which cells they cover, and the digest of their names.
#pragma once

#include "world/map.h"

namespace seedmap {

Map printed_map(const Recipe& recipe, const World& bare, Rect window, PatchCache* cache = nullptr);

std::string digest_of_names(const MapLayer& layer, const Catalog& catalog);

/// An object with its tile's name in place of the number.
struct NamedObject {
  Object object;
  std::string tile;
};

std::vector<NamedObject> named_objects(const MapLayer& layer, const Catalog& catalog);
std::string digest_of_names(const std::vector<NamedObject>& objects);

}  // namespace seedmap
