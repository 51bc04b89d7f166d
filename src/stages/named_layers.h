// The layers of several drawn maps, matched by name.
#pragma once

#include "catalog/catalog.h"

namespace seedmap {

struct NamedLayer {
  /// No two differ only in letter case, and none has a slash.
  std::string name;
  LayerStyle style;
  bool has_objects;
};

/// What one map's layers are called among them.
struct LayerNames {
  Names tiles;
  /// For each object.
  Names objects;
};

/// Adds the layers that `order` lacks, each above the one that it lies on in this map.
LayerNames add_named_layers(const Drawing& drawing, const std::vector<DrawnObject>& objects,
                            std::vector<NamedLayer>& order);

/// The size of `order` if there is none.
int find_layer(const std::vector<NamedLayer>& order, const std::string& name);

}  // namespace seedmap
