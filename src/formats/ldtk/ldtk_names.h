// The names and numbers by which the parts of an LDtk project refer to each other.
#pragma once

#include "formats/exported.h"

namespace seedmap {

/// Gives out LDtk's identifiers, which have only ASCII letters, digits and single underscores, and
/// do not start with a digit.
class LdtkIdentifiers {
 public:
  std::string claim(const std::string& name);

 private:
  UniqueNames taken_{'_'};
};

/// Every definition and level has a number of its own. These come first.
enum LdtkUid { LdtkTilesetUid = 1, LdtkTagsUid, FirstFreeLdtkUid };

/// Gives what LDtk calls an "iid": a UUID that is the same for the same thing in the same map.
class LdtkIids {
 public:
  /// For the things in this part of the map's world.
  LdtkIids(const Map& map, Rect window);

  std::string of(std::string_view thing) const;

 private:
  std::string map_;
};

/// `#rrggbb`
std::string ldtk_color(Rgba color);

}  // namespace seedmap
