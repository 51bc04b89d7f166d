// A drawn map, ready to be set down at a site.
#pragma once

#include "stages/named_layers.h"
#include "stages/stage.h"

namespace seedmap::prefabs {

constexpr int max_prefab_side = 256;

/// Its coordinates count from the site, which is the cell before its door, or else its middle.
struct Prefab {
  /// Its file's name, without the folder and the ending.
  std::string name;
  /// Around all that it shows.
  Rect box;
  /// By the names of the layers in which it has anything.
  std::map<std::string, std::shared_ptr<const Cells>> layers{};
  std::map<std::string, Objects> objects{};
};

/// Adds the layers that `order` lacks, each above the one that it lies on in this map.
Prefab read_prefab(const Value& file, bool is_mirrored, std::vector<NamedLayer>& order,
                   const Catalog& catalog);

}  // namespace seedmap::prefabs
